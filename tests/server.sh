#!/usr/bin/env bash
# server.sh GAME: `golemwood server` and `--join` from a shell, on loopback.
# shellcheck source=tests/support/expect.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/expect.sh"
server=
trap '[[ ! $server ]] || kill -KILL "$server"; rm -rf "$work"' EXIT

# serve INPUT: starts a server whose standard input ends after that, and leaves in `join` how to join it.
serve() {
    : >out
    GOLEMWOOD_PASSWORD='open sesame' "$game" server --listen 127.0.0.1:0 --map flat --user-dir host --json \
        <<<"$1" >out 2>>log &
    server=$!
    eventually test -s out
    [[ $(head -n 1 out) =~ ^\{\"listening\":([1-9][0-9]*)\}$ ]] || fail "its first line is $(head -n 1 out)"
    address=127.0.0.1:${BASH_REMATCH[1]}
    join=(--headless --join "$address" --password 'open sesame')
}

# stop SIGNAL STATUS
stop() {
    local status=0
    kill "-$1" "$server"
    wait "$server" 2>/dev/null || status=$?
    server=
    ((status == $2)) || fail "after $1 its status is $status"
}

is_saved() { "$game" --headless --user-dir host --load host/saves/server*.auto.save <<<"$1" >/dev/null 2>&1; }

echo "a server goes on when its input ends, and a guest may ask but not cheat"
serve 'spawn rock at 20 20 as marker'
expect 1 'only an op' 'expect marker.x == 20\nspawn pig\n' "${join[@]}" --name ann
expect 0 '"desyncs":0' 'look 77\nexpect player.yaw == 77\nsay 100%s\nnet\n' "${join[@]}" --name ann --json
eventually grep -qF '<ann> 100%s' log

echo "a join that fails is status 2, with the reason"
expect 2 'password is wrong' '' --headless --join "$address" --name ann --password 'open barley'
expect 2 "another player's key" '' "${join[@]}" --name ann --user-dir other
expect 2 'name' '' "${join[@]}"

echo "one that is killed goes on from its last save, and one that is told to end saves"
eventually is_saved 'players add ann; expect ann.yaw == 77'
stop KILL 137
expect 2 'nothing answers' '' "${join[@]}" --name ann
serve 'op ann'
expect 0 '' 'expect player.yaw == 77\nspawn rock at 30 30 as second\n' "${join[@]}" --name ann
expect 2 'address.*in use' '' server --listen "$address" --map flat --user-dir other
stop TERM 0
is_saved 'expect marker.x == 20; expect second.x == 30' || fail "it did not save"
! grep -r -e 'open sesame' -e 'open barley' log out host data || fail "a password is written down"
! grep -E 'Sanitizer|runtime error' log || fail "the log has errors"

echo "a game that is played alone has no socket"
coproc alone { exec "$game" --headless --map flat --json 2>&1; }
echo 'wait 1; net' >&"${alone[1]}"
read -r reply <&"${alone[0]}"
# shellcheck disable=SC2154 # coproc sets it
sockets=$(comm -13 <(readlink /proc/$$/fd/* | sort) <(readlink "/proc/$alone_PID/fd/"* | sort) | grep -c socket: || true)
echo quit >&"${alone[1]}"
[[ $reply == '{"ok":true'* && $sockets == 0 ]] || fail "$sockets sockets, and $reply"
wait
