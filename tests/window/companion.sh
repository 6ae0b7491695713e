#!/usr/bin/env bash
# A golem is made and worked through its panel, with the real mouse and keys, and a recording of that
# plays to the same hash.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# In a window of 960 by 720 a point is a pixel. Each takes a place, from 0.
slot() { xdotool mousemove 529 $((582 + 37 * $1)) && drawn; }
carried() { xdotool mousemove $((529 + 37 * $1)) 693 && drawn; }
panel_is_open() { shows dark 100000 && shows parchment 80000; }
panel_is_shut() { shows dark 0 50000; }
brain_has() { ask "brain $1" && [[ $reply == *"$2"* ]]; }

start "${options[@]}" --size 960x720 --record "$work/run.gw"
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0
for line in "give core" "give stone 20" "give rune_of_home" "give rune_of_day" \
    "spawn workbench ahead 2 as bench" "look at bench"; do
    must "$line"
done

echo "the recipe book makes a golem, and closes so that it is seen"
key e
eventually shows parchment 120000
click 888 103 # golems and runes
click 552 208
eventually ask "expect count.bound_golem == 1"
eventually panel_is_shut

echo "using it opens its panel, where a name may have spaces and letters that are keys"
must "look at bound_golem"
key e
eventually panel_is_open
click 600 28
enter "Jem 2"
eventually ask "name 'Jem 2' g"
panel_is_open || fail "typing closed it"

echo "a name that is taken is refused"
click 600 28
enter pig
drawn
must "expect g.hp > 0"

echo "a name is kept as it is typed, and a click on an order both accepts it and gives that"
setxkbmap no
click 600 28
xdotool type --delay 15 "McBjørn R2-D2"
click 675 122
eventually ask "name 'McBjørn R2-D2' g"
eventually ask "expect g.state == stay"
setxkbmap us

echo "a button gives an order, and so does its key"
click 785 122
eventually ask "expect g.state == guard"
key 4
eventually ask "expect g.state == no_work"

echo "a slider sets a range"
xdotool mousemove 750 545 && drawn && xdotool mousedown 1 && drawn
xdotool mousemove 940 545 && drawn && xdotool mouseup 1
eventually ask "expect g.gather_range == 30"
key Left
eventually ask "expect g.gather_range == 29"

echo "a rune goes in by a click or a drag, and out by a click"
carried 0 && xdotool click 1
eventually brain_has g rune_of_home
carried 0 && xdotool mousedown 1 && drawn && slot 2 && xdotool mouseup 1
eventually brain_has g rune_of_day
must "expect player.inventory.rune_of_day == 0"
slot 2 && xdotool click 1
eventually ask "expect player.inventory.rune_of_day == 1"

echo "it can be read as text, and the use key closes it"
click 880 28
key e
eventually panel_is_shut
! ask "show golem" || fail "it is still open in the world"

echo "it closes when the golem falls"
must "look at g"
key e
eventually panel_is_open
must "kill g"
eventually panel_is_shut

echo "a ring is dragged on the ground, once the view has risen to show it"
for line in "kill all" "tp 64 64" "look 0 0" "spawn bound_golem ahead 2 as h with owner=player" \
    "order h guard" "wait 1" "look at h"; do
    must "$line"
done
key e
eventually panel_is_open
drag_ring_in() {
    for dial in "follow_range 3" "guard_range 10" "gather_range 14"; do must "dial h $dial"; done
    xdotool mousemove 250 152 && drawn && xdotool mousedown 1 && drawn
    xdotool mousemove 250 215 && drawn && xdotool mouseup 1
    ask "expect h.guard_range < 8"
}
eventually drag_ring_in
must quit
finish
"$game" --headless --user-dir "$work/other" --play "$work/run.gw" | grep -q 'its hash is the same' ||
    fail "the recording differs"
