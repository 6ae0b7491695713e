#!/usr/bin/env bash
# Walking, mining, the console, a saved config, and the pause menu.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# The hash does not depend on the frame rate, or on there being a window.
printf 'spawn golem 5 ahead 6 spread 4\npress forward\npress turn_left\ntap jump\nwait 1.5\nhash\nquit\n' >"$work/script"
headless=$("$game" "${options[@]}" --headless --exec "$work/script")
for fps in 10 60 0; do
    [[ $("$game" "${options[@]}" --size 160x120 --set video.max_fps=$fps --exec "$work/script") == "$headless" ]] ||
        fail "the hash differs at $fps frames a second"
done
grep -q '^; aggro_range = 4 ' "$work/user/config.ini" || fail "the first run wrote no config.ini"

start "${options[@]}"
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
must "look 0 0"
shows cyan 0 && of_the_hud=$reply # the slot in hand glows
must "spawn golem ahead 10 as g"
must "look at g"
must "wait 0.5"
shows cyan 0 $((of_the_hud + 5)) || fail "a sleeping golem glows"
printf '[golem]\naggro_range = 12\n[boar]\nextends = pig\nmodel = boar\n' >"$work/new.ini"
mv "$work/new.ini" "$work/user/config.ini"
eventually ask "expect g.state == attack"
eventually shows cyan $((of_the_hud + 200))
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

echo "a saved brain reaches the living, and a faulty one does not"
mkdir -p "$work/user/brains"
printf 'extends grazer\nstate any\n  to frozen when hp > 0\nstate frozen\n' >"$work/user/brains/grazer.brain"
printf '[boar]\nextends = pig\nmodel = boar\n' >"$work/user/config.ini"
eventually ask "expect b.state == frozen"
printf 'extends grazer\nstate any\n  to frozn when hp > 0\n' >"$work/user/brains/grazer.brain"
eventually grep -q 'grazer.brain:3' "$work/log"
must "expect b.state == frozen"
rm "$work/user/brains/grazer.brain"
eventually ask "expect b.state != frozen"

echo "a battle out of sight has a score, until a while after it"
must "kill creatures"
must "look 0 80"
must "spawn golem at 10 10 with team=yellow"
must "spawn golem at 40 10 with team=blue"
shows yellow 0 0 || fail "a score before any blow"
must "pause on"
must "spawn golem at 10 12 with team=blue hp=1"
must "step 300"
shows yellow 400 || fail "$reply pixels of the yellow team's bar"
must "step 900"
shows yellow 0 0 || fail "the score stayed"
must "pause off"

echo "Esc pauses, and the click that resumes does not swing"
xdotool key Escape
eventually time_stands_still
must events
xdotool mousemove 120 100 click 1
eventually eval '! time_stands_still'
must events
[[ $reply != *'"to":"attack.1"'* ]] || fail "the click swung the pickaxe"

xdotool key F3 F12
eventually test -s "$work/user/screenshots/golemwood-001.png"
must quit
finish
