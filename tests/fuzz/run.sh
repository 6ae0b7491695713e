#!/usr/bin/env bash
# run.sh FUZZER [SECONDS [TARGET]...]: fuzzes each target for so long, or else for a million inputs or half an hour. What
# it has kept is then played once more with all of the game's content. The corpus stays beside the fuzzer, and an
# input that fails is left there too: mend the fault, and move it to findings/NAME.TARGET.
set -euo pipefail
fuzzer=$1 seconds=${2:-1800} runs=1000000
(($# < 2)) || runs=-1
shift $(($# < 2 ? $# : 2))
# shellcheck disable=SC2046 # a name on each line
(($#)) || set -- $("$fuzzer")
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(dirname "$fuzzer")/fuzz
mkdir -p "$work"
# A finding is run again by hand, with the calls that allocated and freed.
export ASAN_OPTIONS=${ASAN_OPTIONS-}:malloc_context_size=0:quarantine_size_mb=8 TMPDIR=${TMPDIR:-/dev/shm}

words_in() { grep -oE '[A-Za-z_]{2,}'; }

# shellcheck disable=SC2016 # those are Markdown's backquotes
code_in() { (cd "$root/docs" && grep -ohE '`[^`]+`' "$@") | words_in; }

# dictionary TARGET: the words that the manual gives for it, and what is hard on any reader of text.
dictionary() {
    {
        case $1 in
        config) code_in config.md ;;
        brain) code_in brains.md ;;
        model) code_in models.md ;;
        gltf) grep -ohE '"[A-Za-z_0-9]+"' "$root"/src/render/gltf/*.c | words_in ;;
        map) echo type octile height width map version | words_in ;;
        *) code_in console.md lab.md && echo golem pig chest wall stone log rock player pickaxe | words_in ;;
        esac
        printf '%s\n' ' = ' '; ' ' # ' '\x0a' '\x0d\x0a' '\xef\xbb\xbf' '\xff\xfe' '\xeb\x8f\xbc' '%s%n' '../' \
            nan inf 1e39 -1 0.001 1000 65536 2147483648 4,5 ' m' ' s' %
    } | sort -u | sed 's/.*/"&"/'
}

fuzz() {
    local target=$1 starts=() longest=512 log=$work/$1.log
    case $target in
    brain) starts=("$root/assets/brains") longest=1024 ;;
    console) starts=("$root/tests/scenarios") longest=100 ;;
    model) starts=("$root/assets/models") longest=1024 ;;
    recording) longest=256 ;;
    gltf) longest=8192 ;;
    gltf_edits | save) longest=97 ;;
    esac
    dictionary "$target" >"$work/$target.dict"
    local options=(-timeout=25 -close_fd_mask=2 -artifact_prefix="$work/$target-" -max_len="$longest" -entropic=0)
    if "$fuzzer" "$target" "$work/$target" "${starts[@]}" "${options[@]}" -dict="$work/$target.dict" \
        -runs="$runs" -max_total_time="$seconds" &>"$log" &&
        GOLEMWOOD_FUZZ_ALL=1 "$fuzzer" "$target" "$work/$target" "${options[@]}" -runs=0 &>"$log.all"; then
        echo "$target: $(grep -E '^Done|played$' "$log" | paste -sd ';')"
    else
        echo "$target: FAILED; see $log and $log.all"
        return 1
    fi
}

status=0 running=0
for target in "$@"; do
    fuzz "$target" &
    ((++running < $(getconf _NPROCESSORS_ONLN))) || { wait -n || status=1; running=$((running - 1)); }
done
for (( ; running > 0; running--)); do wait -n || status=1; done
exit $status
