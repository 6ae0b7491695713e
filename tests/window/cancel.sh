#!/usr/bin/env bash
# Making a large island is cancelled by Esc, and by closing the window.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

save=$work/user/saves/map-1.auto.save

# The running world is saved just before the new one is begun.
begin_island() {
    rm -f "$save"
    xdotool key Return
    eventually test -s "$save"
}

start "${options[@]}" --size 320x240 --set world.size=4096 --set world.threads=1 --set video.quality=low
must "spawn pig 3"
must "show new_world"
must hash
before=$reply
drawn

echo "Esc leaves the world as it was"
begin_island
xdotool key Escape
must hash
[[ $reply == "$before" ]] || fail "the world has changed"

echo "the page is still open, and closing the window saves the old world"
drawn
begin_island
close_the_window
finish
((status == 0)) || fail "it ended with status $status"
holds map-1.auto "count.pig == 3" || fail "the old world is lost"
[[ $(ls "$work/user/saves") != *island* ]] || fail "the island was made after all"
