#!/usr/bin/env bash
# sweep.sh GAME: a sweep gives what its runs give one by one, however many jobs there are.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    echo "FAILED: $*"
    exit 1
}
sweep() { "$game" sweep --map flat --user-dir user "$@"; }

# refuses STATUS WORDS OPTION...
refuses() {
    local status=0
    sweep "${@:3}" >/dev/null 2>log || status=$?
    { ((status == $1)) && grep -q "$2" log; } || fail "${*:3}: status $status, and $(<log)"
}

printf 'spawn golem 2 ahead 8 spread 5\nwait 9\n' >fight.gw
varied=(fight.gw --vary 'golem.aggroRange=0,12' --vary 'golem.damage=5,7.5' --seeds 4 --report player.hp --report count.golem)
sweep "${varied[@]}" --json --jobs 1 --csv one.csv --svg one.svg >one.json
sweep "${varied[@]}" --json --jobs 5 --csv five.csv --svg five.svg >five.json
for format in json csv svg; do cmp "one.$format" "five.$format"; done

expected=$(for seed in 1 2 3 4; do
    "$game" --headless --map flat --user-dir user --seed $seed --set golem.aggro_range=12 --set golem.damage=5 \
        <<<$'exec fight.gw\nvalue player.hp' | tail -n 1
done | sort -n | awk 'NR == 1 { min = $1 } { sum += $1 } END { print sum / NR "," min "," $1 }')
[[ $(sed -n 4p one.csv) == "12,5,4,0,$expected,2,2,2" && $expected != 100,* ]] || fail "not $expected: $(<one.csv)"
[[ $(head -n 1 one.json) == '{"values":{"golem.aggro_range":0,"golem.damage":5},"runs":4,"failed":0,"mean":{"player.hp":100,'* ]] ||
    fail "$(<one.json)"
[[ $(grep -c '<circle' one.svg) == 8 ]] || fail "the plot lacks points"

echo "a recording is swept under the varied value, not its own"
printf 'spawn golem ahead 8\nwait 9\n' | "$game" --headless --map flat --user-dir user --record calm.gw >/dev/null
sweep calm.gw --vary golem.aggro_range=4,12 --csv - | tail -n 2 | cut -d, -f4 | xargs | grep -qE '^100 [0-9]{2}$' || fail "the recording's value won"

echo "a brain's param is varied, and a team is counted"
mkdir -p modded/brains
printf 'param lasts 1\nstate alive\n  to dead when time > lasts\n' >modded/brains/mayfly.brain
printf '[mayfly]\nbrain = mayfly\n' >modded/config.ini
lived=$(sweep - --user-dir modded --vary mayfly.lasts=1,9 --report count.team.red --csv - \
    <<<'spawn mayfly 3 with team=red; spawn mayfly with team=red lasts=20; wait 4' | tail -n 2 | cut -d, -f4 | xargs)
[[ $lived == '1 4' ]] || fail "$lived lived"

refuses 2 'did you mean aggro_range' fight.gw --vary golem.agro_range=1
refuses 2 'out of range' fight.gw --vary golem.aggro_range=1,-4
refuses 2 'write a key and its values' fight.gw --vary golem.hp
refuses 2 'cannot read' missing.gw --vary golem.hp=1
refuses 2 'more runs than the limit' fight.gw --vary golem.hp=1,2 --seeds 1000000
refuses 1 'only numbers' fight.gw --report player.state
refuses 1 'sets a key that is varied' - --vary golem.hp=5 <<<'set golem.hp 6'
refuses 1 'seed 1: -:1: expected' - --vary golem.hp=5 <<<'expect golem.hp == 6'
[[ ! -e user ]] || fail "a sweep wrote in the user's folder"
