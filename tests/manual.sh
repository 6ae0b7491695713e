#!/usr/bin/env bash
# manual.sh GAME: runs the examples of the README and the manual, each page in a home of its own.
#   ```console   lines after "> " go to one game on the flat map; every other line must be among its replies
#   ```ini       is added to config.ini, and checked
#   ```TYPE NAME is saved under that name, and a model or a brain is put in its folder. A stock brain must be quoted exactly
#                A NAME in mods/ is added to that file in the player's folder, and the wolf stands in for a model that it downloads
#   ```sh        is run, after those. A window is closed after a few seconds
set -euo pipefail
game=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy game root
unset XDG_DATA_HOME

# Its other commands are what runs this test, or take long, so it is only checked that they exist.
cat >"$work/dev" <<'END'
#!/usr/bin/env bash
[[ $1 == play ]] || exec grep -q "^$1)" "$root/dev"
shift
[[ " $* " =~ \ (--headless|sweep|check|new-mod)\  ]] && exec "$game" "$@"
exec timeout --preserve-status 2 "$game" --size 160x120 --set video.max_fps=15 "$@"
END
chmod +x "$work/dev"

fail() {
    echo "FAILED in $page: $*"
    exit 1
}

check_replies() {
    local line unnumbered='s/\.ini:[0-9]+/.ini/g'
    sed -n 's/^> //p' blocks.console | ./dev play --headless --map flat >replies || fail "a command was refused"
    sed -i -E "s|$HOME|~|; $unnumbered" replies
    while IFS= read -r line; do
        grep -qxF -- "$line" replies || fail "no reply is \"$line\", in: $(<replies)"
    done < <(sed -E "/^> /d; $unnumbered" blocks.console)
}

for page in "$root/README.md" "$root"/docs/*.md; do
    export HOME=$work/${page##*/}
    user=$HOME/.local/share/golemwood
    mkdir -p "$user"/{models,brains}
    cd "$HOME"
    cp "$work/dev" .
    ! grep -q '^./dev play new-mod' "$page" || bash -e <(grep '^./dev play new-mod' "$page")
    ln -s "$user/mods" mods
    grep -oE '^```[a-z]+ mods/.*/' "$page" | while read -r _ folder; do mkdir -p "$user/$folder"; done || true
    awk '/^```/ { file = inside || $0 == "```" ? "" : NF > 1 ? $2 : "blocks." substr($1, 4); inside = !inside; next }
        file && !/^.\/dev play new-mod/ { print >>file }' "$page"
    for mod in "$user"/mods/*/; do
        [[ ! -f ${mod}fox.ini ]] || cp "$root/assets/models/wolf.model" "${mod}models/fox.model"
        [[ ! -d $mod ]] || ./dev play check "$mod" | grep ' 0 errors, 0 warnings' || fail "its mod is faulty"
    done
    if [[ -f blocks.ini ]]; then
        cp blocks.ini "$user/config.ini"
        for brain in *.brain; do
            if [[ -f $root/assets/brains/$brain ]]; then
                cmp "$brain" "$root/assets/brains/$brain" || fail "it misquotes $brain"
            elif [[ -f $brain ]]; then
                cp "$brain" "$user/brains"
            fi
        done
        uses=()
        for model in *.model; do
            [[ ! -f $model ]] || { cp "$model" "$user/models" && uses+=(--set "${model%.*}.model=${model%.*}"); }
        done
        ./dev play check "${uses[@]}" | grep ' 0 errors, 0 warnings' || fail "its config is faulty"
    fi
    [[ ! -f blocks.console ]] || check_replies
    [[ ! -f blocks.sh ]] || bash -e -o pipefail blocks.sh || fail "a shell command failed"
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "there is no $link"
    done < <(grep -oE '\]\([^)#:]+[)#]' "$page" | sed 's/^..//; s/.$//')
done
