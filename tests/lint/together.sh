#!/usr/bin/env bash
# together.sh BUILD FILE...: runs clang-tidy's checks, but for the analyser, on many files as one
# translation unit. Only a file that fails by itself counts as failing, so a clash between two files'
# names costs time and no more.
set -euo pipefail
build=$1
shift
mapfile -t headers < <(find src tests -name '*.h')

# Prints the files as lines in which, as far as a glance tells, no two define the same name. One that
# has a name of its own that some header has too is on a line by itself.
batches() {
    awk '
        function note(name) {
            if (FILENAME ~ /h$/) in_header[name]
            else names[FILENAME] = names[FILENAME] " " name
        }
        function note_last(text) { if (match(text, /[A-Za-z_0-9]+$/)) note(substr(text, RSTART)) }
        FNR == 1 && FILENAME ~ /c$/ { files[++count] = FILENAME }
        { sub(/ *\/\/.*/, ""); line = $0 }
        /^#define / { sub(/\(.*/, "", $2); note($2) }
        /^([A-Z_].* )?(static|typedef|[}]|int main)/ || (/^[A-Za-z]/ && FILENAME ~ /h$/) {
            sub(/.*static /, "", line)
            sub(/ *[(=;{[].*/, "", line)
            if (line !~ /enum$/) note_last(line)
        }
        /(^| )enum .*[{]/ { in_enum = 1 }
        in_enum {
            line = $0
            in_enum = !sub(/[}].*/, "", line)
            sub(/.*[{]/, "", line)
            for (i = split(line, members, ","); i > 0; i--) {
                sub(/ *=.*/, "", members[i])
                note_last(members[i])
            }
        }
        END {
            for (file = 1; file <= count; file++) {
                total = split(names[files[file]], own, " ")
                for (i = 1; i <= total && !(own[i] in in_header); i++);
                if (i <= total) { print files[file]; continue }
                batch = 1
                for (i = 1; i <= total; i++)
                    if ((batch, own[i]) in taken) { batch++; i = 0 }
                for (i = 1; i <= total; i++)
                    taken[batch, own[i]]
                lines[batch] = lines[batch] " " files[file]
            }
            for (batch = 1; batch in lines; batch++)
                print lines[batch]
        }' "$@" "${headers[@]}"
}

tidy() {
    local file includes=()
    for file in "${@:2}"; do includes+=(--extra-arg=-include "--extra-arg=$PWD/$file"); done
    clang-tidy --quiet -p "$build" '--checks=-clang-analyzer-*,-bugprone-suspicious-include' \
        --extra-arg=-w "${includes[@]}" "$1"
}

status=0

check() {
    if (($# == 1)); then
        tidy "$1" || status=1
    elif ! tidy "$@" &>/dev/null; then
        check "${@:1:$#/2}"
        check "${@:$#/2+1}"
    fi
}

while read -ra batch; do
    check "${batch[@]}"
done < <(batches "$@")
wait $!
exit $status
