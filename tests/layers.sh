#!/usr/bin/env bash
# The floor plan of src/: each folder includes only from those before it, no modules include each
# other in a circle, only `game` changes a world, and the simulation keeps clear of whatever would
# differ between machines.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../src"

status=0

forbid() {
    local why=$1 pattern=$2
    shift 2
    if grep -rnE "$pattern" "$@"; then
        echo "^ $why"
        status=1
    fi
}

# in_order PARENT FOLDER...: these are all of its folders, and none includes from a later one, or
# from the files that stand directly in the parent.
in_order() {
    local parent=$1 folder later
    shift
    for folder in "$parent"*/; do
        folder=${folder#"$parent"}
        [[ " $* " == *" ${folder%/} "* ]] || { echo "$parent$folder is in no layer"; status=1; }
    done
    while (($#)); do
        folder=$1
        shift
        later=$(IFS='|'; echo "$*")
        forbid "$parent$folder includes from a later layer" \
            "#include \"$parent(($later)/|[a-z_]+\.h)" "$parent$folder"
    done
}

headless=(core config ecs terrain nav sim save lab game net console)
in_order "" "${headless[@]}" platform render audio ui app
in_order sim/ data query change worldgen rules brains systems
in_order ui/ draw words brains widgets hud screens
in_order app/ launch examine session panels window sweep

# A module is a .c file with its header.
if ! grep -rE '^#include "' --include='*.[ch]' . | sed -E 's|^\./(.*)\.[ch]:#include "(.*)\.h"$|\1 \2|' |
    tsort >/dev/null; then
    echo "^ these modules include each other in a circle"
    status=1
fi

forbid "only platform and later layers may know SDL or OpenGL, but for SDL's text conversion" \
    '#include <(SDL|glad)' --exclude=encoding.c "${headless[@]}"
forbid "of SDL, core may use only the text conversion" '#include <(SDL[^_]|SDL_[^s]|glad)' core
forbid "presentation reads a world through sim/read_*.h" '#include "sim/([a-z]+/|apply|step|restore)' \
    render audio ui app
forbid "the console changes a world only by orders" '#include "sim/(change|worldgen|rules|brains|systems)/' console
forbid "only game may step a world or give it an order" '\b(world_step|world_apply)\(|->writable\b' \
    save lab net console platform render audio ui app
forbid "the simulation may use no clock, and little of libm" \
    '\b(rand|time|clock_\w+|(a?sin|a?cos|a?tan2?|exp|log|pow|hypot|fma|round)f?|glms?_\w*rotate\w*)\(' \
    terrain nav sim
forbid "only core/os may call the operating system" \
    '#include <(sys/|unistd|fcntl|dirent|poll|signal|pthread|execinfo|windows)|\b(getenv|fopen)\(' --exclude-dir=os .
forbid "only core and platform may know which system this is" '_WIN32|__MINGW|os/(native|windows|posix)' \
    --exclude-dir=core --exclude-dir=platform --include='*.[ch]' .
if grep -rnE '^\s*static [^(]*[=;]' . | grep -vE 'static (inline|const|volatile sig_atomic_t) '; then
    echo "^ there is no mutable global state"
    status=1
fi
exit $status
