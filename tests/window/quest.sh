#!/usr/bin/env bash
# The key that skips a hint, and the ending, which only winning shows.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

echo "H passes on to the next hint, and a save remembers that"
start --seed 2 --set world.size=128 --user-dir "$work/user" --json --size 320x240
must hint
[[ $reply == *'"hint":"stone"'* ]] || fail "$reply"
has_next_hint() { must hint && [[ $reply == *'"hint":"sticks"'* ]]; }
xdotool key h
eventually has_next_hint
must "save hinted"
must "load hinted"
has_next_hint || fail "the load brought the hint back: $reply"
must quit
finish

# At noon, and facing away from the beacon, only the bars of the ending's shots are dark, and only its figures are on parchment.
has_ending() { must "time 12:00" && must "look 180 0" && drawn && { shows dark 25000 || shows parchment 15000; }; }
no_ending() { ! has_ending || fail "$1 shows the ending"; }

echo "winning shows the ending"
start "${options[@]}" --size 480x360
for line in "god on" "spawn beacon ahead 3 as b" "give heart 3" "look at b" "tap use" "wait 0.1" \
    "expect player.quest == burning" "time 05:29" "save siege" "wait 2" "expect player.quest == won" \
    "record won"; do
    must "$line"
done
has_ending || fail "there is no ending: $reply dark pixels"
must "save won"

echo "a load closes it, and a won world that is loaded in a siege does not show it"
must "load siege"
must "pause on"
drawn
must "expect player.quest == burning"
must "load won"
must "expect player.quest == won"
no_ending "loading a won world"

echo "nor does a replay, or a recording"
must "load siege"
must "wait 2"
has_ending || fail "winning again shows no ending"
must "rewind 2"
must "expect player.quest == burning"
drawn
must replay
must "expect player.quest == won"
no_ending "a replay"
must "play won"
must "expect player.quest == won"
no_ending "a recording"
must quit
finish
