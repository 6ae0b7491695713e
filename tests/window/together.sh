#!/usr/bin/env bash
# Hosting and joining from the menus, chat and pings, with the real mouse and keys, on loopback.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

replies() { ask "$1" && [[ $reply == *"$2"* ]]; }

# In a window of 960 by 720 a point is a pixel.
start "${options[@]}" --size 960x720 --set video.quality=low --set world.size=128
xdotool windowmove "$(xdotool search --name Golemwood | tail -n 1)" 0 0

echo "the Host page opens the world, under the password that it offers"
must "show host"
drawn
xdotool type Ann
click 600 327 # the port
key ctrl+u
xdotool type 0
click 720 375 # to this computer only
click 290 539 # Start hosting
eventually replies net '"address":"127.0.0.1:'
[[ $reply =~ \"address\":\"([^\"]+) ]]
guest=("$game" --headless --user-dir "$work/bob" --join "${BASH_REMATCH[1]}" --name Bob)
! "${guest[@]}" </dev/null 2>>"$work/log" || fail "a guest got in with no password"
"${guest[@]}" --password "$(<"$work/user/net/offered_password.txt")" <<<'expect Ann.hp == 100; say hello' 2>>"$work/log" ||
    fail "a guest did not get in"
eventually replies chat '"name":"Bob","text":"hello"'
! time_stands_still || fail "a menu has paused a shared world"

echo "keys talk, give a command and point"
must "show play; look 0 -30"
key t
enter "wait for me"
eventually replies chat '"name":"Ann","text":"wait for me"'
key t
enter "/spawn pig"
eventually ask "expect count.pig == 1"
key y
eventually replies chat '"type":"ping"'

echo "the Join page joins a server, and remembers it"
"$game" server --listen 127.0.0.1:0 --password sesame --map flat --user-dir "$work/server" --json \
    <<<'spawn rock at 9 9 as marker' >"$work/listening" 2>>"$work/log" &
server=$!
started+=("$server")
eventually grep -q ok "$work/listening"
address=127.0.0.1:$(head -n 1 "$work/listening" | tr -cd 0-9)
must "show title"
drawn
click 200 494 # Join
enter "$address"
drawn
enter sesame
eventually ask "expect marker.x == 9"
grep -qx "join $address" "$work/user/net/recent.txt" || fail "it is not remembered"
xdotool keydown w
eventually ask "expect Ann.z < 62"
xdotool keyup w

echo "when the server has been killed and started again, Enter rejoins"
kill -KILL "$server"
wait "$server" 2>/dev/null || true
"$game" server --listen "$address" --password sesame --map flat --user-dir "$work/server" --json \
    <<<'spawn rock at 12 12 as second' >"$work/again" 2>>"$work/log" &
server=$!
started+=("$server")
eventually grep -q ok "$work/again"
drawn
key Return
eventually ask "expect second.x == 12"
must "tap jump; net"
[[ $reply == *'"desyncs":0'* ]] || fail "$reply"
kill "$server"
wait "$server"
must quit
finish
