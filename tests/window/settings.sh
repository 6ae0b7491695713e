#!/usr/bin/env bash
# The tunables of the picture and the mouse each have their effect.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

picture() {
    must "screenshot $work/shot.png"
    cksum <"$work/shot.png"
}

# Detail is filled in over a few frames.
has_settled() {
    before=$(picture)
    sleep 0.2
    [[ $(picture) == "$before" ]]
}

start "${options[@]}" --size 320x240
must "pause on"
for line in "spawn pig ahead 4" "spawn pig 9 ahead 40 spread 20" "set video.view_distance 30" \
    "press forward" "step 20"; do
    must "$line"
done
for setting in "video.quality high" "video.view_distance 60" "video.field_of_view 120" \
    "video.view_bob 2" "pig.tint 808080" "pig.model deer"; do
    eventually has_settled
    must "set $setting"
    [[ $(picture) != "$before" ]] || fail "$setting has no effect"
done

echo "the mouse"
must "set keys.mouse_sensitivity 0.25"
must "look 0 0"
xdotool mousemove_relative 40 40
eventually ask "expect player.pitch == -10"
must "set keys.mouse_sensitivity 0.5"
must "set keys.invert_look true"
xdotool mousemove_relative 40 40
eventually ask "expect player.pitch == 10"
must "expect player.yaw == 30"

echo "the cap on frames"
must "set video.max_fps 4"
must "bench run 1"
[[ $reply =~ \"fps\":[0-4][.,] ]] || fail "the cap does not hold: $reply"
must quit
finish

echo "the interface"
start --seed 2 --set world.size=128 --user-dir "$work/user" --json --size 400x300
must "pause on"
for setting in "video.hints false" "video.interface_scale 1.5"; do
    eventually has_settled
    must "set $setting"
    [[ $(picture) != "$before" ]] || fail "$setting has no effect"
done
must quit
finish

echo "a locale with a decimal comma"
localedef -i de_DE -f UTF-8 "$work/de_DE.UTF-8"
LOCPATH=$work LC_ALL=de_DE.UTF-8 start "${options[@]}"
must "set golem.aggro_range 4.5"
[[ $reply == *'"value":4.5'* ]] || fail "$reply"
must writeconfig
grep -q '^aggro_range = 4.5$' "$work/user/config.ini" || fail "4.5 was not written as 4.5"
must quit
finish
