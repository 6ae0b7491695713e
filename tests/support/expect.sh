# shellcheck shell=bash
# For the tests of the command line, which are given the game and run in a folder of their own.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/data
cd "$work"

fail() {
    echo "FAILED: $*"
    [[ ! -f log ]] || cat log
    exit 1
}

eventually() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never happened: $*"
        sleep 0.05
    done
}

# expect STATUS PATTERN INPUT OPTION...
expect() {
    local wanted=$1 pattern=$2 input=$3 status=0 output
    shift 3
    output=$(printf '%b' "$input" | "$game" "$@" 2>&1) || status=$?
    if [[ $status != "$wanted" || ! $output =~ $pattern ]]; then
        echo "FAILED: golemwood $*: status $status, wanted $wanted and /$pattern/ in: $output"
        exit 1
    fi
}
