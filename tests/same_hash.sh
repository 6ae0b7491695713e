#!/usr/bin/env bash
# same_hash.sh GAME...: differently built games must give the same hashes for the same script.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

runs=()
for game in "$@"; do
    "$game" --headless --seed 11 --user-dir /nonexistent --exec "$here/same_hash.gw" >"$work/${#runs[@]}" &
    runs+=($!)
done

expected='' index=0
for game in "$@"; do
    wait "${runs[index]}"
    hashes=$(grep -E '^[0-9a-f]{16}$' "$work/$index")
    index=$((index + 1))
    echo "$game: ${hashes//$'\n'/ }"
    [[ $hashes == "${expected:=$hashes}" ]] || { echo "the hashes differ"; exit 1; }
done
[[ $(sort -u <<<"$expected" | wc -l) == 3 ]] || { echo "the hash does not change with play"; exit 1; }
