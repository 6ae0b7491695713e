#!/usr/bin/env bash
# The creature lab with the real mouse and keys, and a recording of them.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# The window fills the screen, so its pixels are the canvas's points.
start "${options[@]}" --size 960x720 --record "$work/run.gw"
must "god on"
must "spawn golem at 70.5 56 as g"
must "save start"
must "load start" # which is as far as a rewind can go
xdotool mousemove_relative 3 7 keydown w
eventually ask "expect player.z < 50"
xdotool keyup w
eventually ask "expect player.state == ground.idle"

echo "F4 pins the nearest, and the bar goes back to the start"
key F4
click 70 634
eventually ask "expect player.z > 62"
time_stands_still || fail "rewinding did not pause"

echo "a slider moves the ring while it is still held"
must "camera g 30 0 -80"
shows yellow 1 && before=$reply
xdotool mousemove 745 463 && drawn && xdotool mousedown 1 && drawn && xdotool mousemove 760 463
eventually ask "expect golem.aggro_range > 7"
eventually shows yellow $((before * 3 / 2))
xdotool mouseup 1
must "camera off"
! grep -q '^aggro_range' "$work/user/config.ini" || fail "it was written unasked"

echo "the camera flies, and the player stays"
must hash
before=$reply
xdotool keydown space sleep 0.4 keyup space
must hash
[[ $reply == "$before" ]] || fail "flying changed the world"

echo "Replay walks the same way, and now the golem wakes"
click 60 688
eventually ask "expect g.state != idle"
eventually time_stands_still
must "expect player.z < 50"

echo "and so does a second one"
click 70 634
eventually ask "expect player.z > 62"
click 60 688
eventually ask "expect player.z < 50"
eventually time_stands_still

echo "Keep writes it"
click 650 574
eventually grep -q '^aggro_range = ' "$work/user/config.ini"

echo "Record writes what has happened"
click 300 688
eventually grep -qs '^tape end' "$work/user/recordings/encounter-1.gw"

echo "a key takes over from a rewind"
key F4
must "rewind 1"
xdotool keydown s
eventually eval '! time_stands_still'
xdotool keyup s
! ask replay || fail "there is still something to replay"
must quit
finish

echo "the recording plays to the same hash, headless and in a window that the mouse cannot disturb"
"$game" --headless --user-dir "$work/other" --play "$work/run.gw" | grep -q 'its hash is the same' || fail "it differs headless"
start --map flat --seed 1 --user-dir "$work/other" --json --size 320x240
must "wait 0.1" # a world in which nothing has happened is not worth saving
must "timescale 8"
echo "play $work/run.gw" >&3
xdotool sleep 0.5 mousemove_relative 30 0 key w
read -r -t 90 reply <&4
[[ $reply == *'"same":true'* ]] || fail "it differs in a window: $reply"
must quit
finish
[[ $(ls "$work/other/saves") == map-1.auto.save ]] || fail "a recording's world saved itself: $(ls "$work/other/saves")"

echo "another player leaves a ghost too"
start --map flat --seed 1 --user-dir "$work/third" --json --size 320x240
for line in "players add ann" "as ann tp 64.5 58" "wait 0.5" "spawn golem at 64.5 55.5 as g" "timescale 4" "wait 3" \
    "lab g" "rewind 3" "golem.aggro_range 1" "replay 2.8"; do
    must "$line"
done
drawn
must quit
finish
! grep 'no model' "$work/log" || fail "a ghost has no model"
