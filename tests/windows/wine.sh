#!/usr/bin/env bash
# wine.sh GAME ZIP HELPER: the Windows game, under Wine, does what the Linux one does. Run it on an X display.
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
linux=$(realpath "$1") zip=$(realpath "$2") helper=$(realpath "$3")
# shellcheck source=tests/support/expect.sh
source "$tests/support/expect.sh"
export LC_ALL=C.UTF-8 WINEPREFIX=$work/wine WINEDLLOVERRIDES="mscoree,mshtml=" WINEDEBUG=-all SDL_AUDIODRIVER=dummy
started=()
trap 'kill -KILL "${started[@]}" 2>/dev/null || true; wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT

wineboot --init &>/dev/null
wineserver -w
wineserver --persistent
wineboot &>/dev/null # or the first game would start Wine's own programs, which would keep its pipes open
unzip -q "$zip"
folder="$work/골렘 숲 (1)"
mv golemwood-*-windows "$folder"
game=$work/windows
printf '#!/bin/sh\nLC_ALL=C.UTF-8 exec wine "%s/golemwood.exe" "$@"\n' "$folder" >"$game"
chmod +x "$game"
flat=(--headless --map flat --user-dir "내 폴더")

echo "the zip has all that it needs, and only golemwood.com has a console"
headers=$(x86_64-w64-mingw32-objdump -p "$folder"/golemwood.{exe,com})
[[ $headers == *'(Windows GUI)'*'(Windows CUI)'* ]] || fail "the subsystems are wrong"
! grep -iE 'DLL Name: (lib|SDL|zlib)' <<<"$headers" || fail "it needs a DLL that Windows does not have"
for library in assimp cjson freetype libsdl2{,-mixer,-ttf} libsodium libuv1 libvorbis sqlite3 fonts-dejavu; do
    [[ -s $folder/licences/$library.txt ]] || fail "there is no licence for $library"
done

echo "it serves from a shell and through pipes, with Korean in every path"
expect 0 '"source":"[^"]*골렘 숲 \(1\)/assets/data/' 'get golem.hp\n' "${flat[@]}" --json
[[ $("$game" "${flat[@]}" <<<'get golem.hp') != *$'\r'* ]] || fail "its lines end with a carriage return"
[[ $(wine "$folder/golemwood.com" --version) == "$("$linux" --version)" ]] || fail "golemwood.com does not answer"
printf '[golem]\r\nagro_range = 5\r\n' >설정.ini
expect 1 '설정.ini:2.*aggro_range' '' check '.\설정.ini'
expect 0 'mods/여우' '' new-mod 여우 --user-dir 모드
expect 0 '0 errors' '' check "모드\\mods\\여우\\" --user-dir nobody
expect 0 'AppData/Roaming/golemwood/saves/w.save' 'save w\n' --headless --map flat
printf 'spawn golem ahead 9 as g\nwait 3\n' >chase.gw
sweep=(sweep chase.gw --map flat --vary 'golem.aggro_range=2,12' --seeds 2 --report distance.g.player --json)
[[ $("$game" "${sweep[@]}") == "$("$linux" "${sweep[@]}")" ]] || fail "a sweep comes out otherwise"
expect 0 '"runs":1' 'spawn pig\n' sweep - --map flat --vary pig.hp=1,2 --report count.pig --json

echo "islands and battles come to the same hashes"
"$tests/same_hash.sh" "$linux" "$game"
"$tests/pins.sh" "$game"

echo "each opens the other's saves and recordings, and it opens those of every release"
play='spawn golem 30 with team=red\nspawn wolf 30 with team=blue\nwait 5\nsave 섬\nwait 2\nhash\n'
for pair in "$linux $game" "$game $linux"; do
    read -r writer reader <<<"$pair"
    hash=$(printf '%b' "$play" | "$writer" --headless --seed 5 --user-dir both --record 녹화.gw | tail -n 1)
    [[ $("$reader" --headless --user-dir both --load 섬 <<<$'wait 2\nhash' | tail -n 1) == "$hash" ]] ||
        fail "$reader goes on otherwise from a save"
    [[ $("$reader" --headless --user-dir both <<<$'play ./녹화.gw\nhash' | tail -n 1) == "$hash" ]] ||
        fail "$reader plays a recording otherwise"
done
for save in "$tests"/saves/*.save; do
    options=(--headless --user-dir nobody --load "$save" --exec "${save%.save}.gw")
    [[ ! -f ${save%.save}.ini ]] || options+=(--config "${save%.save}.ini")
    "$game" "${options[@]}" >/dev/null || fail "$save does not open whole"
done

echo "paths may have either slash, and be long"
long=$(printf 'a-long-name-%.0s' {1..12})
expect 0 'saved.*loaded' "save $long\\\\$long\\\\deep.save\nload $long/$long/deep.save\n" "${flat[@]}"
expect 1 'device.*not an ordinary file' 'save con\nsave ./nul\n' "${flat[@]}"

echo "a save waits a moment for a program that has its file open, and otherwise leaves it whole"
# hold_open SECONDS
hold_open() {
    rm -f held
    sleep "$1" | wine "$helper" hold w/saves/w.save >held &
    started+=($!)
    eventually test -s held
}
expect 0 saved 'spawn pig 3\nsave w\n' --headless --map flat --user-dir w
cp w/saves/w.save before
hold_open 6
expect 1 'cannot write.*error 32.*unharmed' 'save w\n' --headless --map flat --user-dir w
cmp w/saves/w.save before
wait $!
hold_open 1.5
expect 0 'kept as a backup' 'save w\n' --headless --map flat --user-dir w
wait $!
cmp w/saves/w.save.bak before
touch w/saves/golemwood-writing-7-0.part
expect 0 saved 'save w\n' --headless --map flat --user-dir w
[[ ! $(find w -name '*.part') ]] || fail "a part file is left"

echo "a recording is held by the game that writes it, until that is killed"
coproc running { exec "$game" "${flat[@]}" --json --record tape.gw 2>errors; }
started+=($!)
printf 'spawn pig 3\nwait 1\n' >&"${running[1]}"
for _ in 1 2; do read -r _ <&"${running[0]}"; done
expect 2 'another game is writing' '' "${flat[@]}" --record tape.gw
kill -KILL $!
wait $! 2>/dev/null || true
expect 0 '' 'play ./tape.gw\nexpect count.pig == 3\n' "${flat[@]}"
expect 0 '' '' "${flat[@]}" --record tape.gw

echo "a crash leaves a log"
for crash in 'address:a bad address' 'stack:its stack ran out' 'assert:it does not hold'; do
    log="새 폴더/${crash%:*}.log"
    ! wine "$helper" "${crash%:*}" "$log" 2>errors || fail "it did not crash"
    grep -q "the log is $log" errors || fail "nothing points to the log"
    grep -q "${crash#*:}" "$log" || fail "the log does not say ${crash#*:}"
    grep -q 'helper.exe+0x' "$log" || fail "the log has no calls"
done

echo "either hosts the other"
for pair in "$linux $game" "$game $linux"; do
    read -r host guest <<<"$pair"
    rm -rf host guest out console
    mkfifo console
    "$host" server --listen 127.0.0.1:0 --password 비밀 --seed 5 --user-dir host --json <>console >out 2>log &
    started+=($!)
    eventually test -s out
    echo 'spawn golem 40 at 256 256 spread 20 with team=red; spawn wolf 40 at 256 256 spread 20 with team=blue' >console
    game=$guest expect 0 '"desyncs":0' 'press forward\nwait 5\nnet\n' --headless --json --user-dir guest --name 영희 \
        --join "127.0.0.1:$(head -n 1 out | tr -dc 0-9)" --password 비밀
    echo quit >console
    wait $! || fail "$host did not stop cleanly"
    game=$guest expect 0 영희 'players add 영희\nplayers\n' --headless --user-dir host --load host/saves/server*.auto.save
done

echo "it draws the same picture, with a glTF model and Korean"
"$(dirname "$linux")/make_gltf" card seen/models/card.glb
printf '[card]\nextends = pig\nmodel = card\npopulation = 0\n' >seen/config.ini
printf '[%s]\nfonts = Averia Serif GWF, NanumGothic\n' text small bold >seen/theme.ini # or each would choose its own
for system in linux game; do
    printf 'pause on\nspawn card ahead 4 facing 135 as 숲의골렘 with owner=player\nspawn golem ahead 7\nstep 30\nscreenshot ./%s.png\nquit\n' $system |
        "${!system}" --seed 5 --size 640x480 --set video.quality=medium --user-dir seen --exec - >/dev/null
done
differing=$(compare -metric AE -fuzz 10% linux.png game.png null: 2>&1 || true)
echo "$differing of $((640 * 480)) pixels differ"
((differing < 640 * 480 / 2000)) || fail "the pictures differ"

echo "the world is saved when Windows shuts down"
coproc window { exec "$game" --map flat --size 320x240 --user-dir late --json --exec - 2>errors; }
started+=($!)
echo 'spawn pig 7' >&"${window[1]}"
read -r _ <&"${window[0]}"
timeout 30 wineboot --end-session
eventually compgen -G 'late/saves/*.auto.save' >/dev/null
game=$linux expect 0 '' 'expect count.pig == 7\n' --headless --user-dir late --load late/saves/*.auto.save
