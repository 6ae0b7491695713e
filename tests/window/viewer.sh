#!/usr/bin/env bash
# The lab's viewer of models, with the real mouse and keys.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# A blue board that faces forwards, and that its second clip shrinks to nothing.
mkdir -p "$work/user/models"
printf 'size 0.5 1\npaint a 0000ff glow\nbox a 0 0.5 0 0.5 0.5 0.001\nclip idle 1\nclip die 1\nhold body grow -1\n' \
    >"$work/user/models/pig.model"
# The window fills the screen, so its pixels are the canvas's points.
start "${options[@]}" --size 960x720 --set video.quality=low
must 'spawn pig ahead 60 as p; lab p'
! ask 'view pgi' || fail "a wrong name is taken"
[[ $reply == *'did you mean pig?'* ]] || fail "a wrong name gets: $reply"

echo "the lab's button shows the pinned creature, and stops time"
click 464 23
click 68 693 # Pause, which stops it turning too
shows blue 10000 || fail "only $reply pixels show the model"
whole=$reply
time_stands_still || fail "the world goes on"

echo "the wheel zooms, and a drag turns it"
xdotool mousemove 270 300 && drawn && xdotool click --repeat 4 --delay 10 5
eventually shows blue 1 $((whole * 2 / 3))
small=$reply
xdotool mousedown 1 && drawn && xdotool mousemove 190 300 && drawn && xdotool mouseup 1
eventually shows blue 0 $((small * 2 / 3))

echo "the arrows step through the models, and play a clip"
xdotool mousemove 750 66 && drawn && key Right
eventually shows blue 0 0
key Left
eventually shows blue 1000
key Down Down Down Return
eventually shows blue 0 0

echo "Esc goes back to the lab"
key Escape
eventually eval '! time_stands_still'
click 464 23
eventually shows blue 10000
must quit
finish
