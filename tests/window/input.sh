#!/usr/bin/env bash
# Keyboards that are not American, input methods, lost focus, quick taps and resizing.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

export LC_ALL=C.UTF-8
start "${options[@]}" --set video.max_fps=5
window=$(xdotool search --name Golemwood | tail -n 1)

echo "a tap shorter than a frame counts"
xdotool key --delay 0 space
jumped() { must events && [[ $reply == *air.jump* ]]; }
eventually jumped
must "set video.max_fps 15"

echo "keys go by position on any layout, and the console opens on it"
for layout in fr ru kr; do
    setxkbmap "$layout"
    must "tp 64 64"
    xdotool keydown 25 # the key that is W on a US keyboard
    eventually ask "expect player.z < 63.5"
    xdotool keyup 25
    xdotool key 49 # and the one that is `
    eventually shows dark 150000
    xdotool key F1
    eventually shows dark 0 20000
done

echo "with Shift or AltGr the console's key types, and alone it closes the console"
# types_on LAYOUT MODIFIER CHARACTER, by key codes: 50 is Shift and 108 is AltGr.
types_on() {
    setxkbmap us
    xdotool key F1 ctrl+u
    xdotool type --delay 15 "spawn pig ahead 30 as $1"
    drawn
    setxkbmap "$1"
    drawn
    xdotool keydown "$2" key 49 keyup "$2" key Return
    eventually ask "expect $1$3.hp == 30"
    xdotool key 49
    eventually shows dark 0 20000
}
types_on ru 50 Ё
types_on gb 50 ¬
types_on it 108 ¬
must "kill all"
setxkbmap us

echo "a dead key that opens the console types nothing, however long it is held"
setxkbmap de
for held in 0 0.8; do
    xdotool keydown 49 sleep $held keyup 49
    eventually shows dark 150000
    enter "set golem.hp 7${held#0.}" # and not ŝet
    eventually ask "expect golem.hp == 7${held#0.}"
    xdotool key F1
    eventually shows dark 0 20000
done
setxkbmap us

echo "Shift, as in running, does not keep the console shut; and a tilde can be typed in it"
must "tp 64 64"
xdotool key shift+grave
eventually shows dark 150000
enter "tp ~ ~5"
eventually ask "expect player.z == 69"
xdotool key F1

# Three spare keys get the syllables. Left to itself xdotool lends one for too short a time for a slow frame.
setxkbmap -print |
    sed '/xkb_symbols/s/}/key <I120> {[UB3FC]}; key <I128> {[UC9C0]}; key <I132> {[UB4E4]}; }/' |
    xkbcomp -w 0 - "$DISPLAY"

echo "Hangul is typed and drawn, and Backspace removes a whole character"
xdotool key F1 ctrl+u
eventually shows dark 150000
xdotool type --delay 15 "spawn pig ahead 30 as "
xdotool key 120 128 132 # 돼지들
xdotool key BackSpace Return
eventually ask "expect 돼지.hp == 30"

echo "the console grows to fit a long reply, until the next line"
enter help
eventually shows dark 330000
enter hash
eventually shows dark 150000 240000

echo "the line is edited by word"
xdotool type --delay 15 "set golem.hp 77 oops"
xdotool key ctrl+BackSpace ctrl+Left ctrl+w
enter "damage "
eventually ask "expect golem.damage == 77"
xdotool key F1

echo "a bound key runs its commands, and types none in the console"
must "bind k spawn crab ahead 20; spawn crab ahead 21"
xdotool key F1 k BackSpace F1 k
eventually ask "expect count.crab == 2"

echo "losing focus releases the keys, and the click that returns neither swings nor turns"
xdotool windowfocus "$window"
xdotool keydown w
eventually ask "expect player.state == ground.walk"
must "look 10 5"
xdotool windowunmap "$window"
eventually time_stands_still
xdotool keyup w windowmap --sync "$window" windowfocus "$window"
must events
xdotool mousemove 120 100 sleep 0.3 click 1
eventually eval '! time_stands_still'
must "expect player.state == ground.idle"
must "expect player.yaw == 10"
must events
[[ $reply != *'"to":"attack.1"'* ]] || fail "the click swung the pickaxe"

echo "a resized window is filled, and a click lands on what is drawn"
xdotool key Escape windowmove "$window" 0 0 windowsize "$window" 480 360
eventually shows any $((480 * 360)) $((480 * 360))
xdotool mousemove 240 159 sleep 0.3 click 1 # Quit
finish

echo "the history is there in the next run"
start "${options[@]}"
xdotool key F1 Up Return
eventually ask "expect golem.damage == 77"
must quit
finish
