#!/usr/bin/env bash
# package.sh BUILD: what is installed, and both packages, run from anywhere on nothing but their own files.
# Under ./dev soak the packages are made in a fresh clone, which is deleted before they are run.
set -euo pipefail
build=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy XDG_DATA_HOME=$work/home

fail() {
    echo "FAILED: $*"
    exit 1
}

plays() {
    local prefix=$1 replies
    replies=$(cd / && printf 'get golem.hp\nspawn golem ahead 4\nwait 0.3\nscreenshot shot\nquit\n' |
        "${2:-$prefix/bin/golemwood}" --map flat --size 160x120 --exec - --json 2>&1) || fail "$prefix: $replies"
    [[ $replies == *"$prefix/share/golemwood/assets/data/"* && $replies != *warning* ]] || fail "$prefix: $replies"
    serves "${2:-$prefix/bin/golemwood}"
}

# serves GAME: it makes a mod, and hosts a guest who is shown that mod's creature.
serves() (
    cd "$(mktemp -d -p "$work")"
    "$1" new-mod fox --user-dir host >/dev/null
    coproc server { exec timeout 60 "$1" server --listen 127.0.0.1:0 --map flat --user-dir host --json 2>log; }
    read -r first <&"${server[0]}"
    echo 'spawn fox_critter 3 at 9 9' >&"${server[1]}"
    read -r _ <&"${server[0]}"
    status=0
    "$1" --headless --join "127.0.0.1:${first//[^0-9]/}" --name ann --user-dir guest \
        <<<'expect count.fox_critter == 3' &>>log || status=$?
    echo quit >&"${server[1]}"
    wait $!
    ((status == 0)) || fail "$1 does not serve a mod: $(<log)"
)

cmake --install "$build" --prefix "$work/installed here" >/dev/null
share="$work/installed here/share"
plays "$work/installed here"
[[ $("$work/installed here/bin/golemwood" --headless --map flat <<<mods) == *cloud_sheep*tower_defence* ]] ||
    fail "the example mods are not installed"
desktop-file-validate "$share/applications/golemwood.desktop"
report=$(appstreamcli validate --no-net "$share"/metainfo/*.xml || true)
! grep -E '^[EW]:' <<<"$report" | grep -v url-homepage-missing || fail "the AppStream data is faulty" # it has no homepage
[[ $report == *Validation* ]] || fail "appstreamcli did not run"
for file in icons/hicolor/scalable/apps/golemwood.svg man/man6/golemwood.6 doc/golemwood/third-party-notices.md; do
    [[ -s $share/$file ]] || fail "there is no $file"
done
for pair in '--he:--headless --help' 's:sweep server'; do
    completed=$(bash -c 'source "$1"; COMP_CWORD=1; _golemwood "$2" "$3" golemwood; echo "${COMPREPLY[*]}"' - \
        "$share/bash-completion/completions/golemwood" "$work/installed here/bin/golemwood" "${pair%:*}")
    [[ $completed == "${pair#*:}" ]] || fail "${pair%:*} completes to $completed"
done

if [[ ${GOLEMWOOD_SOAK:-} ]]; then
    git clone -q "file://$root" "$work/clone"
    "$work/clone/dev" package
    serves "$work/clone/build/release/golemwood"
    mv "$work"/clone/build/golemwood[-_]* "$work"
    rm -rf "$work/clone"
else
    cpack --config "$build/CPackConfig.cmake" -B "$work" >/dev/null
fi
mkdir "$work/unpacked"
tar -xzf "$work"/golemwood-*.tar.gz -C "$work/unpacked"
mv "$work"/unpacked/* "$work/골렘 숲"
ln -s "$work/골렘 숲/bin/golemwood" "$work/link"
plays "$work/골렘 숲" "$work/link"
manual="$work/골렘 숲/share/doc/golemwood/docs"
while read -r link; do
    [[ -e $manual/$link ]] || fail "the manual's link to $link leads nowhere"
done < <(grep -ohP '\]\(\K\.\./[^)#]+' "$manual"/*.md)
dpkg-deb --extract "$work"/golemwood_*.deb "$work/deb"
plays "$work/deb/usr"
depends=$(dpkg-deb --field "$work"/golemwood_*.deb Depends)
for library in libsdl2-2.0 libsdl2-mixer libsdl2-ttf libsqlite3 libcjson libuv libsodium libgl1 fonts-; do
    [[ $depends == *"$library"* ]] || fail "the .deb does not depend on $library"
done
