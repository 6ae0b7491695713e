#!/usr/bin/env bash
# The pack, the recipe book, a chest, building, the map and creative mode, with the real mouse.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# In a window of 960 by 720 a point is a pixel. Each takes a column and a row, from 0.
pack() { xdotool mousemove $((46 + 56 * $1)) $((159 + 56 * $2)); }
quick() { xdotool mousemove $((46 + 56 * $1)) 339; }
page() { xdotool mousemove $((522 + 56 * $1)) $((159 + 56 * $2)); }

start "${options[@]}" --size 960x720
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0
must "give fibre 9"
must "give log 4"

echo "the recipe book makes what can be made, and nothing else"
xdotool key Tab
eventually shows dark 300000
page 0 1 && xdotool click 1 # arrows
page 7 0 && xdotool click 1 # rope
eventually ask "expect player.inventory.rope == 1"
must "expect player.inventory.arrow == 0"
xdotool keydown shift click 1 keyup shift
eventually ask "expect player.inventory.rope == 3"

echo "dragging, splitting and dropping"
quick 0 && xdotool mousedown 1 && pack 3 1 && xdotool mouseup 1
eventually ask "expect player.holding == none"
quick 2 && xdotool click 3 && quick 0 && xdotool click 1
eventually ask "expect player.holding == log"
xdotool mousedown 1 mousemove 480 690 mouseup 1
eventually ask "expect count.log == 1"
must "expect player.inventory.log == 2"
pack 3 1 && xdotool keydown shift click 1 keyup shift
eventually ask "expect player.holding == pickaxe"

echo "a number exchanges a stack with that quick slot"
quick 2 && key 1
eventually ask "expect player.holding == log"
key 1
eventually ask "expect player.holding == pickaxe"
xdotool key Escape
eventually shows dark 0 50000

echo "the preview is green or red, and a click builds"
must "craft wall"
must "tp 20.5 20.5"
must "hold wall"
must "look 0 -30"
eventually shows green 3000
must "look 0 -80"
eventually shows red 30000
xdotool click 1
must "wait 0.3"
must "look 0 -30"
xdotool click 1
eventually ask "expect count.wall == 1"
xdotool key x
eventually ask "expect player.inventory.wall == 3"
xdotool key 1
eventually ask "expect player.holding == pickaxe"

echo "a chest opens its screen"
must "spawn chest ahead 2 as c"
must "look at c"
xdotool key e
eventually shows dark 300000
quick 0 && xdotool mousedown 1 && page 4 2 && xdotool mouseup 1
eventually ask "expect c.inventory.pickaxe == 1"
xdotool key e
eventually shows dark 0 50000

echo "the map, and creative mode's palettes"
xdotool key m
eventually shows dark 100000
must "set world.mode creative"
xdotool key Tab
must "wait 0.3"
xdotool mousemove 640 108 click 1 && page 7 0 && xdotool click 1
eventually ask "expect player.inventory.axe == 1"
xdotool mousemove 770 108 click 1 && page 0 0 && xdotool click 1
eventually ask "expect count.pig == 1"
must quit
finish
