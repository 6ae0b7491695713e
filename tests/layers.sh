#!/usr/bin/env bash
# Each folder of src/ includes only from the rows above its own, nothing above `platform` knows SDL
# or OpenGL, and the simulation keeps clear of whatever would differ between machines.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../src"

rows=(core config ecs terrain nav sim save lab console platform render audio ui app)
status=0

forbid() {
    local why=$1 pattern=$2
    shift 2
    if grep -rnE "$pattern" "$@"; then
        echo "^ $why"
        status=1
    fi
}

for folder in */; do
    [[ " ${rows[*]} " == *" ${folder%/} "* ]] || { echo "$folder is in no layer"; status=1; }
done
for ((row = 0; row < ${#rows[@]} - 1; row++)); do
    below=$(IFS='|'; echo "${rows[*]:row+1}")
    forbid "${rows[row]} includes a layer below it" "#include \"($below)/" "${rows[row]}"
done
forbid "only platform and below may know SDL or OpenGL" '#include <(SDL|glad)' "${rows[@]:0:9}"
forbid "presentation may not change the world" '#include "sim/(commands|spawn|systems/)' render audio ui
forbid "the simulation may use no clock, and little of libm" \
    '\b(rand|time|clock_\w+|(a?sin|a?cos|a?tan2?|exp|log|pow|hypot|fma|round)f?|glms?_\w*rotate\w*)\(' \
    terrain nav sim
forbid "only core/os may call the operating system" \
    '#include <(sys/|unistd|fcntl|dirent|poll|signal|pthread|execinfo)|\b(getenv|fopen)\(' --exclude-dir=os .
if grep -rnE '^\s*static [^(]*[=;]' . | grep -vE 'static (inline|const) '; then
    echo "^ there is no mutable global state"
    status=1
fi
exit $status
