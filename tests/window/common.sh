# shellcheck shell=bash
# What the tests of the real window share. Each is run as NAME.sh GAME COUNT_COLOUR CLOSE_WINDOW, gets an
# Xvfb of its own, presses real keys, and watches the result through --exec - and screenshots.
set -euo pipefail
game=$1 count_colour=$2 close_window=$3
for tool in Xvfb xdotool xclip setxkbmap; do
    command -v $tool >/dev/null || { echo "skipped: there is no $tool"; exit 77; }
done

work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $*"
    cat "$work/log"
    exit 1
}

# ask LINE: sends a console line, and leaves its reply in $reply.
ask() {
    echo "$1" >&3
    read -r -t 60 reply <&4 || fail "no reply to: $1"
    [[ $reply == '{"ok":true'* ]]
}
must() { ask "$1" || fail "$1: $reply"; }

# eventually COMMAND...: input takes a few frames to arrive, and a frame may be slow.
eventually() {
    local deadline=$((SECONDS + 20))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never happened: $*: ${reply:-}"
        sleep 0.05
    done
}

# shows COLOUR LEAST [MOST]: a screenshot has that many pixels of the colour.
shows() {
    must "screenshot $work/shot.png"
    reply=$("$count_colour" "$work/shot.png" "$1")
    ((reply >= $2 && reply <= ${3:-9999999}))
}

time_stands_still() {
    must hash
    local before=$reply
    sleep 0.4
    must hash
    [[ $reply == "$before" ]]
}

# A screenshot draws a frame, in which a menu acts on what has arrived.
drawn() { sleep 0.15 && must "screenshot $work/shot.png"; }
click() { xdotool mousemove "$1" "$2" && drawn && xdotool click 1 && drawn; }
key() { xdotool key "$@" && drawn; }

# As its close button would.
close_the_window() { "$close_window" "$(xdotool search --name Golemwood | tail -n 1)"; }

# holds SAVE CHECK: a save in the user's folder opens, and that is true of it.
holds() { "$game" --headless --user-dir "$work/user" --load "$1" <<<"expect $2" >/dev/null 2>&1; }

enter() {
    xdotool type --delay 15 "$1"
    xdotool key Return
}

Xvfb -displayfd 5 -screen 0 960x720x24 -noreset 5>"$work/display" 2>"$work/log" &
display_pid=$!
started+=("$display_pid")
eventually test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 SDL_VIDEODRIVER=x11
# D-Bus keeps a buffer for SDL's audio thread, and never frees it.
echo leak:libdbus >"$work/leaks"
export SDL_AUDIODRIVER=dummy LSAN_OPTIONS=suppressions=$work/leaks:print_suppressions=0
# GCC 12's leak check guesses the size of a loaded driver's thread-local blocks, and crashes on one
# that happens to start 16 bytes into a page. They come from malloc, so it scans them anyway.
export ASAN_OPTIONS=${ASAN_OPTIONS-}:intercept_tls_get_addr=0
# shellcheck disable=SC2034 # for the scripts that source this
options=(--map flat --seed 1 --user-dir "$work/user" --json)

# start OPTION...: opens the window that `ask` talks to. Frames are drawn in software, so few are asked for.
start() {
    rm -f "$work/in" "$work/out"
    mkfifo "$work/in" "$work/out"
    "$game" --size 800x600 --set video.max_fps=15 --exec - "$@" <"$work/in" >"$work/out" 2>>"$work/log" &
    pid=$!
    started+=("$pid")
    exec 3>"$work/in" 4<"$work/out"
    must "wait 0"
}

# Waits for the game to end, and leaves its exit status in $status. That may be 1, since `eventually`
# asks too early at times.
finish() {
    status=0
    wait "$pid" || status=$?
    ((status <= 1)) || fail "the game ended with status $status"
    ! grep -E 'OpenGL error|Sanitizer|runtime error' "$work/log" || fail "the log has errors"
}
