#!/usr/bin/env bash
# A showcase from the title screen, photo mode in it, and the way back.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# It takes the last one's place, so Up from the first button comes to it.
mkdir -p "$work/user/showcases"
printf '%s\n' '# Mine' 'scene flat' 'pause on; set pig.hp 77; spawn pig ahead 6 as p; wait 1; pause off' \
    'camera p 5' 'photo run' 'say "{photo} walks"' 'wait 600' >"$work/user/showcases/5_lab.gw"

start "${options[@]}" --size 480x360 --set world.size=128
must "show title"
saves=$(cksum "$work"/user/saves/* "$work/user/config.ini")
key Up
key Return
eventually ask "expect p.hp == 77"

echo "time freezes, and the camera flies and takes a picture without touching the world"
key e
eventually time_stands_still
must hash
frozen=$reply
xdotool key w Right click 4
key F12
eventually test -s "$work/user/screenshots/golemwood-001.png"
must hash
[[ $reply == "$frozen" ]] || fail "photo mode has changed the world"

echo "Esc leads to the title, and nothing is left behind"
key F5
key Escape
eventually ask "expect pig.hp != 77"
must quit
finish
[[ $(cksum "$work"/user/saves/* "$work/user/config.ini") == "$saves" ]] || fail "a file has changed"

echo "P puts the player beside the creature that the camera follows"
printf '%s\n' '# Mine' 'scene flat' 'tp 20 20; set pig.hp 77; set pig.actions wait; spawn pig at 90 90' \
    'camera pig 5 0 -10' 'photo run' 'wait 600' >"$work/user/showcases/5_lab.gw"
start "${options[@]}" --size 480x360 --set world.size=128
must "show title"
key Up
key Return
eventually ask "expect pig.hp == 77"
drawn
key p
eventually ask "expect player.x > 85"
must quit
finish
