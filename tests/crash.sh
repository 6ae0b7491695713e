#!/usr/bin/env bash
# crash.sh GAME: a crash leaves a log, and the last save and the recording so far.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
ulimit -c 0
options=(--headless --map flat --user-dir "new/user folder")

fail() {
    echo "FAILED: $*"
    exit 1
}

check_remains() {
    tail -n 40 "new/user folder/crash.log" | grep -q "$1" || fail "the log does not say $1"
    grep -q 'golemwood(+0x' "new/user folder/crash.log" || fail "the log has no calls"
    grep -q 'the log is .*crash.log' errors || fail "nothing points to the log"
    "$game" "${options[@]:0:1}" "${options[@]:3}" --load kept <<<'expect count.pig == 3' || fail "the save is harmed"
}

for signal in SEGV ABRT; do
    coproc running { exec "$game" "${options[@]}" --json --record "$signal.gw" 2>errors; }
    pid=$!
    printf 'spawn pig 3\nsave kept\nspawn golem\nwait 1\nwait 86400\n' >&"${running[1]}"
    for _ in 1 2 3 4; do read -r _ <&"${running[0]}"; done
    kill "-$signal" "$pid"
    status=0
    wait "$pid" || status=$?
    ((status == 128 + $(kill -l $signal))) || fail "SIG$signal ended it with status $status"
    check_remains "SIG$signal"
    "$game" "${options[@]}" <<<"play $signal.gw"$'\nexpect count.golem == 1' >/dev/null || fail "the recording is lost"
done

echo "a failure of its own gives its reason"
! (ulimit -v 300000 && "$game" "${options[@]}" --map island --set world.size=4096 </dev/null 2>errors) || fail "it had memory"
check_remains "out of memory"
