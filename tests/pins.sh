#!/usr/bin/env bash
# pins.sh [--write] GAME [NAME]...: each script in pins/ must pass its `expect` lines and give the
# fingerprints in NAME.fingerprints. --write makes those lists again, after a change that is meant.
# A list has at most 100 of a run's fingerprints, by number, and then a checksum of them all.
set -euo pipefail
export LC_ALL=C

write=false
if [[ ${1-} == --write ]]; then
    write=true
    shift
fi
(($# > 0)) || { echo "usage: pins.sh [--write] GAME [NAME]..." >&2; exit 2; }
game=$(realpath -e "$1")
shift
cd "$(dirname "${BASH_SOURCE[0]}")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# run NAME: leaves "NUMBER FINGERPRINT TICK" for each check in $work/all, and fails if the game
# does, or warns.
run() {
    local options status=0
    read -ra options <<<"$(sed -n 's/^# options://p' "pins/$1.gw")"
    : >"$work/tape.gw"
    "$game" --headless --user-dir "$work/user" "${options[@]}" --record "$work/tape.gw" \
        --exec "pins/$1.gw" >/dev/null 2>"$work/log" || status=$?
    awk '$1 == "wait" { tick += int($2 * 60 + 0.5) }
         $1 == "tape" && $2 == "check" { print ++count, $3, tick }' "$work/tape.gw" >"$work/all"
    ((status == 0)) && [[ ! -s $work/log && -s $work/all ]] && return
    echo "$1: the game's exit status is $status, and it says:"
    head -n 20 "$work/log"
    return 1
}

summary() { echo "all $(wc -l <"$work/all") $(cut -d ' ' -f 2 "$work/all" | cksum | cut -d ' ' -f 1)"; }

thinned() {
    local count
    count=$(wc -l <"$work/all")
    awk -v count="$count" -v stride=$(((count + 99) / 100)) \
        '$1 % stride == 0 || $1 == count { print $1, $2 }' "$work/all"
    summary
}

# explain NAME: names the first line of the list that differs, and where the script was by then.
explain() {
    awk -v name="$1" -v summary="$(summary)" '
        function place(number,    i) {
            for (i = 1; i < waits && ends[i] < ticks[number]; i++);
            return sprintf("%.2f s (line %d of %s.gw)", ticks[number] / 60, lines[i], name)
        }
        FILENAME == ARGV[1] { prints[$1] = $2; ticks[$1] = $3; next }
        FILENAME == ARGV[2] {
            if ($1 == "wait" || $1 == "step") {
                tick += $1 == "wait" ? int($2 * 60 + 0.5) : $2 + 0 > 0 ? $2 : 1
                ends[++waits] = tick
                lines[waits] = FNR
            }
            next
        }
        $1 != "all" && prints[$1] "" == $2 "" { agreed = $1; next }
        {
            printf "%s: first differs at line %d of %s.fingerprints: ", name, FNR, name
            if ($1 == "all")
                print "\"" $0 "\" is now \"" summary "\", though every listed one agrees"
            else if (ticks[$1] == "")
                print "the run ends before number " $1
            else
                print $2 " is now " prints[$1] ", at " place($1)
            if (agreed && $1 != "all")
                print name ": it still agreed at " place(agreed)
            exit
        }' "$work/all" "pins/$1.gw" "pins/$1.fingerprints"
}

names=("$@")
if (($# == 0)); then
    for script in pins/*.gw; do names+=("$(basename "$script" .gw)"); done
fi

failed=0
for name in "${names[@]}"; do
    [[ -f pins/$name.gw ]] || { echo "there is no pins/$name.gw" >&2; exit 2; }
    list=pins/$name.fingerprints
    if ! run "$name"; then
        failed=1
        if ! $write && [[ -f $list ]]; then
            thinned | cmp -s - "$list" || explain "$name"
        fi
    elif $write; then
        thinned >"$list"
        echo "$name: written"
    elif [[ ! -f $list ]]; then
        failed=1
        echo "$name: there is no $list; --write makes it"
    elif thinned | cmp -s - "$list"; then
        echo "$name: the same"
    else
        failed=1
        echo "$name: FAILED"
        explain "$name"
    fi
done
exit $failed
