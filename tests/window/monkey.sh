#!/usr/bin/env bash
# Random keys and clicks on every screen. The game may be made to quit, but never to crash or hang.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

screens=(play pack map journal lab ending pause video sound controls creatures new_world worlds host title)
keys=(Escape Return Tab Up Down Left Right Next Prior BackSpace space w a s d e q r x f m j h 1 2 8 grave F1 F3 F4 F5 F9 F12
    shift ctrl minus 0)
[[ ${GOLEMWOOD_SOAK:-} ]] && rounds=40 || rounds=1
RANDOM=1
cd "$work"
trap '' PIPE
# Should it come to host, the page offers a free port on this computer alone.
mkdir -p "$work/user/net"
echo "listen 127.0.0.1:0" >"$work/user/net/recent.txt"

begin() {
    start --seed 3 --set world.size=128 --set video.quality=low --user-dir "$work/user" --json --size 480x360
    must "set world.mode ${1:-survival}"
    must "give wall 20"
    must "spawn golem ahead 6"
}

# Whether it is still running, and answers.
answers() {
    echo "$1" >&3 2>/dev/null && read -r -t 60 reply <&4 && return
    ! timeout 20 tail --pid="$pid" -f /dev/null && fail "it hangs after: ${burst[*]}"
    finish
    return 1
}

begin
for ((round = 0; round < rounds * ${#screens[@]}; round++)); do
    answers "show ${screens[round % ${#screens[@]}]}" || begin creative
    for _ in 1 2 3; do
        burst=()
        for _ in {1..6}; do
            key=${keys[RANDOM % ${#keys[@]}]} point=($((240 + RANDOM % 480)) $((180 + RANDOM % 360)))
            case $((RANDOM % 6)) in
            0 | 1) burst+=(key "$key" sleep 0.02) ;;
            2) burst+=(keydown "$key" sleep 0.05 click 1 keyup "$key" sleep 0) ;;
            3) burst+=(mousedown 1 mousemove "${point[@]}" sleep 0.05 mouseup 1) ;;
            *) burst+=(mousemove "${point[@]}" click $((1 + RANDOM % 2 * (RANDOM % 5))) sleep 0.03) ;;
            esac
        done
        xdotool "${burst[@]}"
        answers "wait 0.03" || begin creative
    done
done
answers quit && finish
[[ ! -e $work/user/crash.log ]] || fail "$(<"$work/user/crash.log")"
"$game" --user-dir "$work/user" check || fail "the settings left a faulty config"
for save in "$work"/user/saves/*.save; do
    "$game" --headless --user-dir "$work/user" --load "$save" </dev/null || fail "$save does not open"
done
