#!/usr/bin/env bash
# command_line.sh GAME: options, exit statuses, and what goes to which stream.
# shellcheck source=tests/support/expect.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/expect.sh"

flat=(--headless --map flat)
printf '[golem]\naggro_range = 9\n' >good.ini
printf '[golem]\naggro_range = far\n' >bad.ini

expect 0 '^Usage' '' --help
expect 0 '^golemwood [0-9]' '' --version
expect 2 'did you mean --headless' '' --headles
expect 2 'needs a value' '' --seed
expect 2 'range' '' --seed -3
expect 2 'no.map' '' --headless --map no.map
expect 2 'no.gw' '' "${flat[@]}" --exec no.gw
expect 2 'no.ini' '' "${flat[@]}" --config no.ini
expect 2 'bad.ini:2' '' "${flat[@]}" --config bad.ini
expect 2 'command line: .*0 to 1000' '' "${flat[@]}" --set golem.aggro_range=-1
expect 1 'bad.ini:2' '' check good.ini bad.ini
expect 0 '0 errors' '' check good.ini
printf 'extends golem\nstate idle\n  to chace when struck\n  do slep\n' >bad.brain
printf 'extends golem\nstate lonely\n  do stand\n' >odd.brain
printf 'state shy\n  enter sound no_such\n' >mute.brain
expect 1 'bad.brain:3: .*did you mean chase.*bad.brain:4: .*did you mean sleep' '' check bad.brain
expect 0 'odd.brain:2: warning: .*lonely' '' check odd.brain
expect 1 'mute.brain:2: there is no sound no_such' '' check mute.brain
expect 0 '"value":9,"source":"good.ini:2"' 'golem.aggro_range' "${flat[@]}" --json --config good.ini
expect 0 '"value":7,"source":"command line"' 'golem.aggro_range' "${flat[@]}" --json \
    --set golem.aggro_range=7 --config good.ini
expect 1 $'^\\{"ok":false,"error":"[^\n]*"\\}\n\\{"ok":true,"tick":60\\}\n\\{"ok":true\\}$' \
    '# no reply\r\n\r\nnonsense\r\nwait 1\nquit\nwait 1\n' "${flat[@]}" --json
expect 1 'needs a window' 'screenshot a.png' "${flat[@]}"

# unheard CAUSE OPTION...: with standard output as the caller has spoiled it, the run fails and says why, once.
unheard() {
    local cause=$1 status=0
    shift
    "$game" "$@" 2>errors || status=$?
    if [[ $status != 1 || $(grep -c "cannot write to standard output: $cause" errors) != 1 ]]; then
        echo "FAILED: golemwood $*: status $status, wanted 1 and \"$cause\" in: $(<errors)" >&2
        exit 1
    fi
}

printf 'hash\nhash\n' >twice.gw
for run in --help --version "check good.ini" "${flat[*]} --exec twice.gw" "${flat[*]} --exec twice.gw --json" \
    "sweep twice.gw --map flat" "sweep twice.gw --map flat --json" "sweep twice.gw --map flat --csv -"; do
    read -ra words <<<"$run"
    unheard 'No space left' "${words[@]}" >/dev/full
    unheard 'Bad file descriptor' "${words[@]}" >&-
done
unheard 'No space left' "${flat[@]}" --json >/dev/full <<<$'hash\nsave ./kept.save'
[[ -s kept.save ]] || { echo "FAILED: the script did not run to its end"; exit 1; }
unheard 'Broken pipe' "${flat[@]}" < <(yes hash) > >(head -n 1 >/dev/null)
[[ ! -e data ]] || { echo "FAILED: a headless run wrote to the user's folder"; exit 1; }

mkdir -p data/golemwood
cp good.ini data/golemwood/config.ini
expect 0 'aggro_range = 9' 'golem.aggro_range' "${flat[@]}"
GOLEMWOOD_DATA=$work expect 2 'assets are not in' '' "${flat[@]}"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
# With no window to check leaks in, those of the drivers that SDL tried would be reported.
XDG_RUNTIME_DIR=$work ASAN_OPTIONS=detect_leaks=0 expect 2 'no display' '' --map flat
echo "the command line behaves"
