#!/usr/bin/env bash
# A mod that is dropped in during play, its switch on the Mods page, and its showcase.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

start "${options[@]}" --size 960x720

echo "a new folder is taken up, and so is an edit to it"
mkdir -p "$work/a_mod/showcases" "$work/user/mods"
printf '[pig]\nhp = 77\n' >"$work/a_mod/pigs.ini"
printf '%s\n' 'scene flat' 'save stolen' 'spawn pig 3' >"$work/a_mod/showcases/pigs.gw"
mv "$work/a_mod" "$work/user/mods/"
eventually ask "expect pig.hp == 77"
printf '[pig]\nhp = 78\n' >"$work/user/mods/a_mod/pigs.ini"
eventually ask "expect pig.hp == 78"

echo "the page switches it off and on, and that lasts"
must "show mods"
key Down
key Return
eventually ask "expect pig.hp == 30"
grep -qx 'off a_mod' "$work/user/mods.txt" || fail "the switch was not kept"
key Return
eventually ask "expect pig.hp == 78"

echo "its showcase opens from there, and can write no file"
key Up Up Up Return
eventually ask "expect count.pig == 3"
[[ ! -e $work/user/saves/stolen.save ]] || fail "a mod has saved the game"
must quit
finish
