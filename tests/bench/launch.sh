#!/usr/bin/env bash
# launch.sh GAME OPTION...: prints the milliseconds from starting the game until it has drawn a frame, and taken a step after it.
set -euo pipefail
began=${EPOCHREALTIME/./}
printf '%s\n' 'wait 0.02; wait 0.02' quit | "$@" --json --exec - | {
    read -r _
    echo $(((${EPOCHREALTIME/./} - began) / 1000))
    cat >/dev/null
}
