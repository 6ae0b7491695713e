#!/usr/bin/env bash
# A distant crowd is impostors at low quality and models at high, and covers as much of the picture either way.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

start "${options[@]}" --size 480x360 --set video.quality=low
# In black, so that what is counted does not depend on the light.
must 'pause on; notarget on; set golem.tint 000000; spawn golem at 64 30 as g; spawn golem 80 at 64 30 spread 12; step 100'
must 'camera g 38 0 -25'
shows dark 300 || fail "the crowd is only $reply pixels"
impostors=$reply
must 'set video.quality high'
shows dark $((impostors * 3 / 4)) $((impostors * 4 / 3)) || fail "models cover $reply pixels, and impostors $impostors"
must quit
finish
