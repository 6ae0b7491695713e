#!/usr/bin/env bash
# showcases.sh GAME: each showcase runs to its end with no complaint, and what its card promises happens.
set -euo pipefail
game=$1
showcases=$(dirname "${BASH_SOURCE[0]}")/../assets/showcases
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check NAME AT_FIRST AT_LAST: lines for when its view is first shown, and for after its last.
# Only `./dev soak` has time for the waits between those, and so for AT_LAST.
check() {
    awk -v first="$2" -v last="$3" -v soak="${GOLEMWOOD_SOAK:-}" '
        /^say/ && !begun { print first; begun = 1 }
        soak || !begun || !/^wait/
        END { if (soak) print last }' \
        "$showcases"/*_"$1".gw >"$work/$1.gw"
    if ! "$game" --headless --map flat --user-dir "$work" --exec "$work/$1.gw" 2>"$work/log" >/dev/null ||
        [[ -s $work/log ]]; then
        echo "FAILED: $1"
        cat "$work/log"
        exit 1
    fi
}

check battle 'expect count.team.red == 5000; expect count.team.blue == 5000; wait 10; expect count.team.red < 5000' \
    'expect count.team.red < 4700; expect count.team.blue < 4700; expect count.team.red > 1000'
check hunt 'wait 4; expect lead.state == close_in; wait 10; expect lead.state == feed' ''
check hall 'expect count.roof > 100; expect count.bound_golem == 10; expect Pebble.order == gather' \
    'expect store.inventory.stone > 10; wait 30; expect count.team.wild < 5'
check siege 'expect player.quest == burning; expect count.raider > 500' \
    'expect count.raider > 1500; wait 150; expect player.quest == won'
check lab 'wait 7; expect pupil.state == attack; wait 8; expect pupil.state == mend' 'wait 120; expect pupil.hp > 0'
[[ ! -e $work/saves ]] || { echo "FAILED: a showcase was saved" && exit 1; }
