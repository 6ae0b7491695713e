#!/usr/bin/env bash
# example_mods.sh GAME: each mod that comes with the game is free of errors and warnings, and is switched off;
# and its showcase runs with no more power than a mod has.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tests/support/expect.sh
source "$root/tests/support/expect.sh"

for mod in "$root"/assets/mods/*; do
    expect 0 '^checked: 0 errors, 0 warnings$' '' check "$mod"
done
expect 0 '' 'showcase tower_defence\nexpect count.plinth == 12\nexpect player.assault == announced\n' \
    --headless --map flat --mod "$root/assets/mods/tower_defence"
expect 1 'cloud_sheep' 'spawn cloud_sheep\n' --headless --map flat
