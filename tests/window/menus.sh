#!/usr/bin/env bash
# The settings, the title screen, a new world and the list of worlds, with the real mouse and keys.
# shellcheck source=tests/window/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

config=$work/user/config.ini

# The window fills the screen, so its pixels are the canvas's points.
start "${options[@]}" --size 960x720 --set world.size=128
must "spawn pig ahead 30"
key Escape
click 480 214 # Settings

echo "a slider applies at once, and is written beside the comments"
click 730 132 # Creatures
click 581 220 # half way along the golem's
eventually ask "expect golem.aggro_range == 20"
eventually grep -q '^aggro_range = 20$' "$config"
grep -q '^; *aggro_range' "$config" || fail "the comments are gone"

echo "a key is bound, and leaves its old action"
click 560 132 # Controls
click 480 372 # Forward
key q
eventually grep -q '^forward = q' "$config"
! grep -q '^drop = q' "$config" || fail "Q still drops"
key Escape
key Escape
xdotool keydown q
eventually ask "expect player.state == ground.walk"
xdotool keyup q

echo "a page is restored at the second click, and the other pages are left"
key Escape
click 480 214
click 250 645 # Restore this page
grep -q '^forward = q' "$config" || fail "one click was enough"
click 250 645
eventually grep -q '^; forward = q' "$config"
must "get keys.forward"
[[ $reply == *assets/data/* ]] || fail "it does not follow the game's own file: $reply"
must "expect golem.aggro_range == 20"

echo "the bar scrolls"
click 826 560
click 480 372 # where Forward was
key p
eventually grep -qE '^[a-z_0-9]+ = p(,|$)' "$config"
! grep -q '^forward' "$config" || fail "the list did not move"
key Escape
key Escape

echo "a new world takes its name, seed and mode"
key Escape
click 480 266 # Save and go to the title
click 200 390 # New world
xdotool type --delay 15 "my/isle"
key Tab
xdotool type --delay 15 42
key Tab
key Left
click 660 389 # the arrow that points back
click 300 477 # Begin
eventually test -s "$work/user/saves/my_isle.auto.save"
must "expect world.mode == creative"
must "expect count.tree > 0"
"$game" --headless --user-dir "$work/user" --seed 42 --set world.size=128 <<<"list beacon" >"$work/seeded"
"$game" --headless --user-dir "$work/user" --load my_isle.auto <<<"list beacon" | cmp - "$work/seeded"

echo "the list goes back to the first"
key Escape
click 480 266
click 200 442 # Worlds
click 480 360 # the second
eventually ask "expect count.tree == 0"
must "expect count.pig == 1"

echo "a deleted world is put aside"
key Escape
click 480 266
click 200 442
click 770 360 # Delete, of the second
click 770 360
eventually test -s "$work/user/saves/deleted/my_isle.auto.save"
[[ $(ls "$work/user/saves") != *my_isle* ]] || fail "some of it is still there"

echo "a new world does not adopt a stray quick save"
cp "$work/user/saves/deleted/my_isle.auto.save" "$work/user/saves/island.quick.save"
key Escape
click 200 390 # New world
key Return
eventually test -s "$work/user/saves/island-2.auto.save"
must quit
finish
