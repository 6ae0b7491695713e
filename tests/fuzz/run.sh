#!/usr/bin/env bash
# run.sh FUZZER [SECONDS [TARGET]...]: fuzzes each target in turn. The corpus is kept beside the fuzzer, and an input
# that fails is left there too: mend the fault, and move it to findings/NAME.TARGET.
set -euo pipefail
fuzzer=$1 seconds=${2:-600}
shift $(($# < 2 ? $# : 2))
(($#)) || set -- config brain console map model gltf gltf_edits save recording from_guest from_host
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(dirname "$fuzzer")/fuzz
mkdir -p "$work"

# The words of the manual, which has every command, key and line of a model.
# shellcheck disable=SC2016 # those are Markdown's backquotes
grep -ohE '`[^`]+`' "$root"/docs/*.md | grep -oE '[a-z_]{2,}' | sort -u | sed 's/.*/"&"/' >"$work/words"

status=0
for target in "$@"; do
    starts=()
    [[ $target != console ]] || starts=("$root/tests/scenarios")
    [[ $target != brain ]] || starts=("$root/assets/brains")
    [[ $target != model ]] || starts=("$root/assets/models")
    "$fuzzer" "$target" "$work/$target" "${starts[@]}" -dict="$work/words" -max_total_time="$seconds" -timeout=25 \
        -artifact_prefix="$work/$target-" >"$work/$target.log" 2>&1 || status=1
    echo "$target: $(tail -n 1 "$work/$target.log")"
done
exit $status
