#!/usr/bin/env bash
# play.sh GAME COUNT_COLOUR: plays the real window under Xvfb with real keys and a real mouse, and
# watches the result through --exec - and screenshots.
set -euo pipefail
game=$1 count_colour=$2
for tool in Xvfb xdotool xclip; do
    command -v $tool >/dev/null || { echo "skipped: there is no $tool"; exit 77; }
done

work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*"
    cat "$work/log"
    exit 1
}

# ask LINE: sends a console line, and leaves its reply in $reply.
ask() {
    echo "$1" >&3
    read -r -t 60 reply <&4 || fail "no reply to: $1"
    [[ $reply == '{"ok":true'* ]]
}
must() { ask "$1" || fail "$1: $reply"; }

# eventually COMMAND...: input takes a few frames to arrive, and a frame may be slow.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never happened: $*: ${reply:-}"
        sleep 0.05
    done
}

# shows COLOUR LEAST [MOST]: a screenshot has that many pixels of the colour.
shows() {
    must "screenshot $work/shot.png"
    reply=$("$count_colour" "$work/shot.png" "$1")
    ((reply >= $2 && reply <= ${3:-9999999}))
}

time_stands_still() {
    must hash
    local before=$reply
    sleep 0.4
    must hash
    [[ $reply == "$before" ]]
}

enter() {
    xdotool type --delay 15 "$1"
    xdotool key Return
}

Xvfb -displayfd 5 -screen 0 800x600x24 -noreset 5>"$work/display" 2>"$work/log" &
started+=($!)
eventually test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 SDL_VIDEODRIVER=x11
options=(--map flat --seed 1 --user-dir "$work/user" --json)

# The hash does not depend on the frame rate, or on there being a window.
printf 'spawn golem 5 ahead 6 spread 4\npress forward\npress turn_left\ntap jump\nwait 1.5\nhash\nquit\n' >"$work/script"
headless=$("$game" "${options[@]}" --headless --exec "$work/script")
for fps in 10 60 0; do
    [[ $("$game" "${options[@]}" --size 160x120 --set video.max_fps=$fps --exec "$work/script") == "$headless" ]] ||
        fail "the hash differs at $fps frames a second"
done
grep -q '^; aggro_range = 4 ' "$work/user/config.ini" || fail "the first run wrote no config.ini"

mkfifo "$work/in" "$work/out"
"$game" "${options[@]}" --size 800x600 --exec - <"$work/in" >"$work/out" 2>"$work/log" &
pid=$!
started+=("$pid")
exec 3>"$work/in" 4<"$work/out"
must "wait 0.5"

echo "keys and the mouse"
xdotool keydown w
eventually ask "expect player.z < 63"
xdotool keyup w
eventually ask "expect player.state == ground.idle"
xdotool mousemove_relative 200 100
eventually ask "expect player.yaw > 10"
must "expect player.pitch < -5"
must "spawn rock ahead 2.5 as r"
must "look at r"
xdotool click 1
eventually ask "expect r.hp == 4"
must "kill all"

echo "the console releases the keys, and its own key types nothing"
must "look 0 -25"
shows pink 0
without_pigs=$reply # the health bar and flowers have a few
xdotool keydown s
eventually ask "expect player.state == ground.walk"
xdotool key grave
eventually ask "expect player.state == ground.idle"
xdotool keyup s
eventually shows dark 150000
xdotool key ctrl+u grave grave
xdotool type --delay 15 "spa"
xdotool key Tab
enter "pig"
eventually ask "expect count.pig == 1"
xdotool key Up Return
eventually ask "expect count.pig == 2"
printf 'set golem.hp 123\n' | xclip -selection clipboard -loops 0 -quiet >/dev/null 2>&1 &
started+=($!)
eventually eval 'xclip -o -selection clipboard >/dev/null 2>&1'
xdotool key ctrl+v
eventually ask "expect golem.hp == 123"
xdotool key F1
eventually shows dark 0 20000
must "look at pig"
shows pink $((without_pigs + 1500)) || fail "$reply pink pixels with two pigs, $without_pigs without"

echo "a saved config reaches a living golem, and a faulty one changes nothing"
must "kill all"
must "god on"
must "spawn golem ahead 10 as g"
must "look at g"
must "wait 0.5"
shows cyan 0 5 || fail "a sleeping golem glows"
printf '[golem]\naggro_range = 12\n[boar]\nextends = pig\nmodel = boar\n' >"$work/new.ini"
mv "$work/new.ini" "$work/user/config.ini"
eventually ask "expect g.state == attack"
eventually shows cyan 200
printf '[golem]\naggro_range = far\n' >"$work/user/config.ini"
eventually grep -q 'config.ini:2' "$work/log"
must "expect golem.aggro_range == 12"

echo "a species that is only in the player's files behaves and is drawn"
mkdir "$work/user/models"
printf 'size 0.45 0.9\npaint blue 0000ff\nblob blue 2  0 0.5 0  0.45 0.45 0.7\n' >"$work/user/models/boar.model"
must "kill all"
must "spawn boar ahead 2.5 as b"
must "look at b"
shows blue 2000 || fail "$reply blue pixels with a boar"
must "tap attack"
eventually ask "expect b.state == flee"

echo "Esc pauses, and the click that resumes does not swing"
xdotool key Escape
eventually time_stands_still
must events
xdotool mousemove 40 40 click 1
eventually eval '! time_stands_still'
must events
[[ $reply != *'"to":"attack.1"'* ]] || fail "the click swung the pickaxe"

xdotool key F3 F12
eventually test -s "$work/user/screenshots/golemwood-001.png"
must quit
status=0
wait "$pid" || status=$?
((status <= 1)) || fail "the game ended with status $status" # 1, since some `expect`s were early
! grep -E 'OpenGL error|Sanitizer|runtime error' "$work/log" || fail "the log has errors"
echo "the window behaves"
