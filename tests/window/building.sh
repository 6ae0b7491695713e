#!/usr/bin/env bash
# A closed, roofed cabin by way of the build menu, with an undo and a sign.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

chosen() { eventually ask "expect player.building == $1"; }
has() { eventually ask "expect count.$1 == $2"; }

# drag PIECE COUNT: from the cell two ahead to the far corner of five by five.
drag() {
    must "look 0 -35"
    xdotool mousedown 1
    has "$1" 1
    must "look 35 -13"
    xdotool mouseup 1
    has "$1" "$2"
}

# A window of 480 by 360 has half a pixel to a point, and is quick to draw.
start "${options[@]}" --size 480x360
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0
for line in "give log 20" "give stick 20" "give fibre 20" "tp 20.5 24.5"; do must "$line"; done

echo "a click in the menu chooses, the wheel goes on, and drags make a floor and walls"
key b
xdotool mousemove 135 70 click 1
chosen floor
drag floor 25
xdotool click 5
chosen wall
drag wall 16

echo "the keys choose a door, which takes a wall's place, and undo puts that back"
xdotool key b Right Right Return
chosen door
must "tp 22.5 20.5"
must "look 180 0"
xdotool click 1
has door 1
xdotool key z
has wall 16
xdotool click 1
has wall 15

echo "one click roofs the room"
xdotool click 5 click 5
chosen roof
must "look 0 70"
xdotool click 1
has roof 25

echo "a sign keeps what is typed, and the letters do nothing else"
xdotool key b Prior Prior Right Right Return
chosen sign
must "look 0 0"
xdotool click 1
has sign 1
xdotool key Escape
chosen none
must "look 0 3"
xdotool key e
eventually shows dark 12000
enter 'Bob "%s%n" {x}'
is_written() { must inspect && [[ $reply == *'Bob \"%s%n\" {x}'* ]]; }
eventually is_written
has sign 1
must quit
finish
