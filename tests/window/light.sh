#!/usr/bin/env bash
# At night a torch in the hand lights the ground, and so does a fire.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

start "${options[@]}" --size 480x360 --set video.quality=low
must 'pause on; time 23:30; look 0 -60; give torch; step'
shows dark 100000 || fail "only $reply pixels are dark at night"
unlit=$reply
must 'hold torch; step 40'
shows dark 0 $((unlit * 2 / 3)) || fail "a torch leaves $reply of $unlit dark pixels"
must 'hold pickaxe; step 40'
shows dark $((unlit * 9 / 10)) || fail "the torch is put away, and only $reply pixels are dark"
must 'spawn campfire ahead 2; step 40'
shows dark 0 $((unlit * 2 / 3)) || fail "a fire leaves $reply of $unlit dark pixels"
must quit
finish
