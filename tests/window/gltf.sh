#!/usr/bin/env bash
# A glTF model is drawn with its texture, cut out where that is clear, with shadows too; and its keys turn and tint it.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

"$(dirname "$game")/make_gltf" card "$work/user/models/card.glb"
printf '[card]\nextends = pig\nmodel = card\npopulation = 0\n' >"$work/user/config.ini"
printf '[pig]\nmodel = card\nmodel_clips = walk Trot\n' >"$work/user/wrong.ini"
reply=$("$game" check --user-dir "$work/user" "$work/user/wrong.ini" 2>&1) && fail "check passes a clip that is not there"
[[ $reply == *'wrong.ini:3: model_clips: the model has no animation "Trot"'* ]] || fail "$reply"

start "${options[@]}" --size 320x240 --set video.quality=low
must 'pause on; time 12:00; spawn card ahead 6 facing 180 as c; step; camera c 1.6 0 0'
eventually shows blue 800
quarter=$reply
shows red $((quarter * 2 / 3)) $((quarter * 3 / 2)) || fail "$reply pixels are red, and $quarter blue"
must 'set video.quality medium'
shows blue $((quarter * 2 / 3)) || fail "only $reply pixels are blue with shadows"
must 'set video.quality low; set card.tint ff0000'
shows blue 0 20 || fail "a red tint leaves $reply pixels blue"
must 'set card.model_turn 180'
eventually shows red 0 20
must quit
finish
