#!/usr/bin/env bash
# The field journal, with the real mouse and keys.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

journal_is_open() { shows parchment 400000; }
journal_is_shut() { shows parchment 0 20000; }
has_met() { ask journal && [[ $reply == *"\"$1\""* ]]; }

# In a window of 960 by 720 a point is a pixel.
start "${options[@]}" --size 960x720
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0

echo "its key opens and closes it, and at first it has only silhouettes"
key j
eventually journal_is_open
shows pink 0 1000 || fail "it shows a pig that has not been seen"
key j
eventually journal_is_shut

echo "a pig that has been watched has a page, which is the one that opens"
must "spawn pig ahead 8 as p"
must "look at p"
eventually has_met pig
must "kill all"
key j
eventually shows pink 2500

echo "the diagram of its mind is the second page"
key Right
eventually shows pink 0 2000
key Left
eventually shows pink 2500

echo "a click or the arrows turn to another page"
click 120 120
eventually shows pink 0 1000
key Up Return
eventually shows pink 2500
key Escape
eventually journal_is_shut

echo "a key that the player has given to something else stays theirs"
must "bind j give log"
key j
eventually ask "expect player.inventory.log == 1"
journal_is_shut || fail "it opened as well"
must "show journal"
journal_is_open || fail "show does not open it"
must quit
finish

start "${options[@]}" --size 960x720 --set keys.slot_2=j
key j
eventually ask "expect player.holding == none"
journal_is_shut || fail "it opened as well"
must quit
finish
