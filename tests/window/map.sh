#!/usr/bin/env bash
# Pins on the map, with the real mouse and keys.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

pins_have() { ask pins && [[ $reply == *"$1"* ]]; }

# In a window of 960 by 720 a point is a pixel.
start "${options[@]}" --size 960x720 --set video.max_fps=30
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0

echo "a click puts a pin in, and its name may have the letter that closes the map"
key m
click 330 202
eventually pins_have '"x":32.5,"z":32.5'
xdotool type "my mine"
key Return
eventually pins_have '"name":"my_mine"'

echo "a right click takes it out"
xdotool mousemove 330 196 click 3
eventually pins_have '"pins":[]'
must quit
finish
