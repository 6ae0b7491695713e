#!/usr/bin/env bash
# limits.sh GAME: whatever is past a limit is refused by name, in 2 s of processor time and 400 MiB.
set -euo pipefail
game=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# refused STATUS PATTERN INPUT OPTION...
refused() {
    local wanted=$1 pattern=$2 input=$3 status=0 output
    shift 3
    output=$(ulimit -v 409600 -t 2 && "$game" --headless --user-dir . --map flat "$@" 2>&1 < <(eval "$input")) ||
        status=$?
    if [[ $status != "$wanted" || ! $output =~ $pattern ]]; then
        echo "FAILED: ${input:0:60} $*: status $status, wanted $wanted and /$pattern/ in: ${output:0:400}"
        exit 1
    fi
}

for depth in {1..17}; do
    printf '[kind%d]\nextends = kind%d\n' "$depth" $((depth + 1))
done | sed 's/kind18/golem/' >deep.ini
printf 'exec self.gw\nexec self.gw\n' >self.gw
printf 'type octile\nheight 5000\nwidth 5000\nmap\n' >huge.map
printf '[golem]\nhp = %05000d\n' 1 >long.ini
truncate -s 20G sparse

refused 1 '200000' 'echo spawn golem 10000000000'
refused 1 '200000' 'echo spawn pig 200000'
refused 1 '86400' 'echo wait 86401'
refused 1 '4096 bytes' 'head -c 300M /dev/zero | tr "\0" x'
refused 1 'limit of 16' 'echo exec self.gw'
refused 1 'limit of 16' 'printf "alias a a; a; a\na\n"'
refused 1 'limit of 256 MiB' 'echo exec /dev/zero'
refused 1 'limit of 512 MiB' 'echo load ./sparse'
refused 1 '0 to 1000 m' 'echo set golem.aggro_range 1001'
refused 1 '0 to 100 m/s' 'echo set golem.walk_speed 101'
refused 2 '4096' : --map island --set world.size=4097
refused 2 '4096' : --map huge.map
refused 2 'limit of 1 MiB' : --config sparse
refused 2 'limit of 1 MiB' : --config /dev/zero
refused 2 'long.ini:2: .*4096 bytes' : --config long.ini
refused 2 'limit of 16' : --config deep.ini
echo "the limits hold"
