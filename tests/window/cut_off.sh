#!/usr/bin/env bash
# The world outlasts its terminal, whoever read its output, its window and the X server.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

options+=(--size 320x240)

# kept WHAT: the game has ended, and its save has the deer.
kept() {
    holds map-1.auto "count.deer == 1" || fail "$1 lost the world"
    rm "$work"/user/saves/*
}

# start_under COMMAND...: starts the game by way of that command.
start_under() {
    printf '#!/usr/bin/env bash\nexec %s %q "$@"\n' "$*" "$game" >"$work/wrapped"
    chmod +x "$work/wrapped"
    game=$work/wrapped start "${options[@]}"
}

echo "closing the window saves"
start "${options[@]}"
must "spawn deer ahead 30"
close_the_window
finish
((status == 0)) || fail "the status is $status"
kept "closing the window"

echo "a hang-up saves and ends the game, but under nohup it plays on"
start_under env --default-signal=HUP
must "spawn deer ahead 30"
kill -HUP "$pid"
finish
kept "a hang-up"
start_under nohup
kill -HUP "$pid"
must "wait 0.3"
must "spawn deer ahead 30"
must quit
finish
kept nohup

echo "replies that cannot be written fail the run, and the game goes on"
start "${options[@]}"
exec 4<&-
printf 'hash\nspawn deer ahead 30\nquit\n' >&3
finish
((status == 1)) || fail "with a closed pipe the status is $status"
grep -q 'standard output: Broken pipe' "$work/log" || fail "nothing was said of the pipe"
kept "a closed pipe"
"$game" "${options[@]}" --exec - <<<$'spawn deer ahead 30\nquit' >/dev/full 2>>"$work/log" &&
    fail "with a full standard output the status is 0"
grep -q 'standard output: No space left' "$work/log" || fail "nothing was said of the full device"
kept "a full standard output"

# loses WHAT COMMAND...: after it the game has ended, with its world saved and its recording whole.
loses() {
    start "${options[@]}" --record "$work/run.gw"
    must "spawn deer ahead 30"
    must "wait 0.2"
    "${@:2}"
    finish
    ((status == 1)) || fail "after $1 the status is $status"
    kept "$1"
    "$game" --headless --user-dir "$work/user" --play "$work/run.gw" >"$work/played"
    grep -q 'its hash is the same' "$work/played" || fail "$1 left the recording unfinished"
}

echo "a window that is destroyed, or whose X server dies, saves and finishes its recording"
loses "destroying the window" xdotool search --name Golemwood windowclose
loses "killing the X server" kill "$display_pid"
