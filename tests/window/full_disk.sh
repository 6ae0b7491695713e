#!/usr/bin/env bash
# No way out of a world loses it when it cannot be saved, unless the player says so.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Smaller than any save, and larger than the log and the small screenshots that `click` takes.
fill_disk() { prlimit --pid "$pid" --fsize=150000:; }
free_disk() { prlimit --pid "$pid" --fsize=unlimited:; }

failures() { grep -c 'File too large' "$work/log" || true; }
has_failed_since() { (($(failures) > $1)); }

refused() {
    ! ask "$1" || fail "$1 left the world"
    [[ $reply == *'File too large'*abandon* ]] || fail "$1 does not say why, or how to go on: $reply"
}

# asks COMMAND...: it runs into a failed save, and the world with the deer is still there, and stands.
asks() {
    local before
    before=$(failures)
    "$@"
    eventually has_failed_since "$before"
    must "expect count.deer == 1"
    time_stands_still || fail "there is no dialog after: $*"
}

# The window is half the size of the canvas, in the middle of the screen.
press() { click $((240 + $1 / 2)) $((180 + $2 / 2)); }
try_again() { press 240 484; }
keep_playing() { press 480 484 && eventually eval '! time_stands_still'; }
leave_unsaved() { press 720 484 && must "expect count.deer == 1" && press 720 484; }
ends_after() { xdotool mousemove $((240 + $1 / 2)) $((180 + $2 / 2)) sleep 0.3 click 1 && finish; }

begin() {
    rm -f "$work"/user/saves/map-1*
    start "${options[@]}" --size 480x360
    must "spawn deer ahead 30"
}

"$game" --headless --user-dir "$work/user" --map flat --record "$work/run.gw" >/dev/null \
    <<<$'spawn crab ahead 20\nwait 0.2\nsave other'

echo "commands that leave the world are refused"
begin
must "wait 0.1"
fill_disk
for line in "load other" "play $work/run.gw" "show title" quit; do
    refused "$line"
    must "expect count.deer == 1"
done

echo "and go through after abandon, which is for that world alone"
must abandon
must "load other"
must "expect count.crab == 1"
refused quit
must abandon
must quit
finish
rm -f "$work"/user/saves/other*.auto.save

echo "the menus, the quick load key and the window's button ask"
begin
key F5
eventually test -s "$work/user/saves/map-1.quick.save"
must "spawn pig ahead 30"
fill_disk
asks key F9
must "expect count.pig == 1"
asks try_again
keep_playing
must "show pause"
asks press 480 266 # Save and go to the title
must "show pause"
asks press 480 318 # Save and quit
must "show new_world"
asks press 300 477 # Begin
must "show worlds"
asks press 480 350 # the second
keep_playing
asks close_the_window

echo "once there is room, trying again saves and goes on"
free_disk
ends_after 240 484
((status == 0)) || fail "the status is $status"
holds map-1.auto "count.pig == 1" || fail "trying again did not save"

echo "leaving without saving takes a second click, does what was asked for, and the next world is guarded again"
begin
fill_disk
must "show worlds"
asks press 480 320 # the only one
leave_unsaved
eventually ask "expect count.crab == 1"
refused quit
must "spawn deer ahead 30"
asks close_the_window
press 720 484
ends_after 720 484

echo "SIGTERM cannot ask, so it says what was lost and fails"
begin
fill_disk
before=$(failures)
kill -TERM "$pid"
finish
((status == 1)) || fail "the status is $status"
has_failed_since "$before" || fail "nothing was said"

echo "an autosave that failed is tried again long before the next is due"
begin
fill_disk
before=$(failures)
must "set world.autosave_interval 0.5"
eventually has_failed_since "$before"
must "set world.autosave_interval 3600"
free_disk
must "timescale 8"
eventually holds map-1.auto "count.deer == 1"
must quit
finish
