#!/usr/bin/env bash
# gallery.sh GAME FOLDER [QUALITY] [GROUP...]: renders a fixed set of views, and a contact sheet of each group of them.
# A group is a function `group_NAME` in a file of gallery/.
set -euo pipefail
game=$1 folder=$2 quality=high
shift 2
if [[ ${1:-} =~ ^(auto|low|medium|high)$ ]]; then
    quality=$1
    shift
fi
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$folder"

shot() { echo "screenshot \"$folder/$1.png\""; }

# render SIZE OPTION...: runs the lines on standard input.
render() {
    { cat && echo quit; } >"$work/script.gw"
    SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy "$game" --user-dir "$work" --exec "$work/script.gw" \
        --set "video.quality=$quality" --set video.vsync=false --size "$@" >/dev/null
}

# sheet GROUP TILES WIDTH
sheet() { montage "$folder/$1"-*.png -tile "$2" -geometry "$3x+2+2" "$folder/$1.png"; }

# showcase NAME: its lines up to the moment when it is first seen, and then a pause.
showcase() {
    echo 'show play'
    sed '/^\(photo\|say\)/,$d' "$root/assets/showcases/"*"_$1.gw"
    echo 'pause on'
}

# shellcheck source=tests/gallery/stills.sh
source "$root/tests/gallery/stills.sh"
# shellcheck source=tests/gallery/motion.sh
source "$root/tests/gallery/motion.sh"
# shellcheck source=tests/gallery/animation.sh
source "$root/tests/gallery/animation.sh"
# shellcheck source=tests/gallery/manual.sh
source "$root/tests/gallery/manual.sh"

mapfile -t groups < <(compgen -A function group_ | sed 's/^group_//')
(($#)) || set -- "${groups[@]}"
for group; do
    declare -F "group_$group" >/dev/null || { echo "There is no group $group; there are: ${groups[*]}" >&2 && exit 2; }
done
for group; do
    rm -f "$folder/$group"{,-*}.png
    "group_$group"
done
echo "The pictures are in $folder, with a sheet for each group: $*"
