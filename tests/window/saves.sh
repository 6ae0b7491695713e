#!/usr/bin/env bash
# Saves that the window makes by itself, and the quick save.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

options+=(--size 320x240)
saves=$work/user/saves

echo "it saves itself as time passes, and keeps a backup"
start "${options[@]}" --set world.autosave_interval=0.5
must "spawn pig ahead 9"
eventually holds map-1.auto.save.bak "count.pig == 1"

echo "F9 goes back to F5, with the keys that are held now"
must "set world.autosave_interval 0"
xdotool keydown w
eventually ask "expect player.state == ground.walk"
xdotool key F5
eventually test -s "$saves/map-1.quick.save"
xdotool keyup w
must "spawn pig ahead 9"
xdotool key F9
eventually ask "expect count.pig == 1"
eventually ask "expect player.state == ground.idle"

echo "lines that wait their turn in the console are not run in the next world"
key F1
enter "wait 600"
enter "kill pig"
key F1
must "spawn deer ahead 30"
xdotool key F9
eventually ask "expect count.deer == 0"
key F1
enter "spawn rabbit ahead 30"
eventually ask "expect count.rabbit == 1"
key F1
must "expect count.pig == 1"
must "kill rabbit"

echo "SIGTERM saves, and an edit to the config outlasts it"
must "spawn crab 3 ahead 9"
must "set golem.hp 5"
printf '[golem]\nhp = 9\n' >"$work/user/config.ini"
kill -TERM "$pid"
finish
holds map-1.auto "count.crab == 3" || fail "SIGTERM did not save"
holds map-1.auto "golem.hp == 9" || fail "the edit was lost"

echo "a new world has a file of its own, and one that is left for another is saved first"
start "${options[@]}"
must "spawn deer ahead 30"
must "load map-1.auto"
holds map-1-2.auto "count.deer == 1" || fail "the world that was left is lost"

echo "when another game has saved this world since, both are kept"
"$game" --headless --user-dir "$work/user" --load map-1.auto >/dev/null <<<$'kill all\nsave map-1.auto'
must quit
finish
holds map-1.auto "count.crab == 0" || fail "the other game's save was overwritten"
holds map-1-3.auto "count.crab == 3" || fail "this game was not saved"

echo "with no options, Continue on the title screen goes on from there"
printf 'spawn rabbit ahead 30\nquit\n' >"$work/user/autoexec.gw"
"$game" --user-dir "$work/user" --size 160x120 2>>"$work/log" &
pid=$!
started+=("$pid")
continues() { xdotool mousemove 480 310 key Return sleep 0.3 && ! kill -0 "$pid" 2>/dev/null; }
eventually continues
finish
holds map-1-3.auto "count.rabbit == 1" || fail "the last world was not continued"
