#!/usr/bin/env bash
# A saved model, or theme, changes the picture with no restart, and one that is half written does not.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

model=$work/user/models/pig.model
start "${options[@]}" --size 480x360 --set video.quality=low
must 'pause on; spawn pig ahead 4 as p; step; camera p 3'
shows blue 0 0 || fail "$reply pixels are blue from the start"

mkdir -p "${model%/*}"
printf 'paint a 0000ff glow\nbox a 0 0.5 0 0.5 0.5 0.5\n' >"$model"
shows blue 1000 || fail "only $reply pixels show the new model"

printf 'paint a 00ff00 glow\nbox a 0 0.5 0 0.' >"$model"
eventually grep -q 'pig.model:2: the half sides' "$work/log"
shows blue 1000 || fail "only $reply pixels show the last good model"
(($(grep -c 'pig.model:2' "$work/log") == 1)) || fail "the error is logged more than once"

rm "$model"
shows blue 0 0 || fail "$reply pixels still show the model that has gone"

must 'show pause'
printf '[colours]\nshade = 0000ff\n' >"$work/user/theme.ini"
eventually shows blue 100
printf '[colours]\nshade = 00' >"$work/user/theme.ini"
eventually grep -q 'theme.ini:2: ' "$work/log"
shows blue 100 || fail "only $reply pixels show the last good theme"
must quit
finish
