#!/usr/bin/env bash
# The pack, the recipe book, a chest, building, the map and creative mode, with the real mouse.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# In a window of 960 by 720 a point is a pixel. Each takes a column and a row, from 0.
pack() { xdotool mousemove $((48 + 56 * $1)) $((118 + 56 * $2)); }
quick() { xdotool mousemove $((48 + 56 * $1)) 306; }
page() { xdotool mousemove $((552 + 56 * $1)) $((208 + 56 * $2)); }
chapter() { xdotool mousemove $((552 + 56 * $1)) 103 click 1; }
book_is_open() { shows parchment 120000; }

start "${options[@]}" --size 960x720
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0
must "give fibre 9"
must "give log 4"

echo "the recipe book makes what can be made, and nothing else"
xdotool key Tab
eventually book_is_open
chapter 2 && page 0 0 && xdotool click 1 # arms, of which none can be made
chapter 0 && page 0 0 && xdotool click 1 # rope, which comes first because it can
eventually ask "expect player.inventory.rope == 1"
must "expect player.inventory.fibre == 6"
must "expect player.inventory.log == 4"
xdotool keydown shift click 1 keyup shift
eventually ask "expect player.inventory.rope == 3"

echo "letters that are keys go into the search, and Esc ends that before it closes the book"
must "give fibre 4"
xdotool type --delay 0 fbandage # the key and the word, within a frame
key Return
xdotool click 1
eventually ask "expect player.inventory.bandage == 1"
key f Escape
book_is_open || fail "the search has closed the book"

echo "dragging, splitting and dropping"
quick 0 && xdotool mousedown 1 && pack 3 1 && xdotool mouseup 1
eventually ask "expect player.holding == none"
quick 2 && xdotool click 3 && quick 0 && xdotool click 1
eventually ask "expect player.holding == log"
xdotool mousedown 1 mousemove 240 690 mouseup 1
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
eventually shows dark 150000
xdotool mousemove 44 406 mousedown 1 mousemove 748 330 mouseup 1
eventually ask "expect c.inventory.pickaxe == 1"
xdotool key e
eventually shows dark 0 50000

echo "the map, and creative mode's palettes"
xdotool key m
eventually shows parchment 150000
must "set world.mode creative"
xdotool key Tab
must "wait 0.3"
xdotool mousemove 724 55 click 1 && page 0 1 && xdotool click 1
eventually ask "expect player.inventory.axe == 1"
xdotool mousemove 860 55 click 1 mousemove 552 164 click 1
eventually ask "expect count.pig == 1"
must quit
finish
