#!/usr/bin/env bash
# fresh_debian.sh FOLDER [MIRROR]: as root, makes a minimal Debian there with debootstrap. In one copy the .deb is
# installed and played; in another the README's commands are run on a clone of what is committed.
set -euo pipefail
folder=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

[[ -d $folder/minimal ]] || debootstrap --variant=minbase bookworm "$folder/minimal" "${@:2}"

# inside NAME COMMANDS: its mounts vanish with it.
inside() {
    # shellcheck disable=SC2016 # the inner shell expands them
    unshare --mount bash -ec 'mount --rbind /dev "$1/dev"; mount --rbind /proc "$1/proc"; chroot "$1" bash -ec "$2"' - \
        "$folder/$1" "export HOME=/root SDL_AUDIODRIVER=dummy; $2"
}

picture='printf "wait 0.5\nscreenshot /shot.png\nquit\n" >/look.gw'
for copy in installed built; do
    rm -rf --one-file-system "${folder:?}/$copy"
    cp -a "$folder/minimal" "$folder/$copy"
done

cp "$("$root/dev" package -G DEB)" "$folder/installed/golemwood.deb"
inside installed "apt-get update -qq; apt-get install -y -qq --no-install-recommends /golemwood.deb xvfb xauth >/dev/null
    $picture; xvfb-run -a golemwood --exec /look.gw; test -s /shot.png"

git clone -q "file://$root" "$folder/built/golemwood"
inside built "cd /golemwood; $picture; SDL_VIDEODRIVER=offscreen ./dev play --exec /look.gw; test -s /shot.png; ./dev test; ./dev check"
echo "a minimal Debian needs nothing more"
