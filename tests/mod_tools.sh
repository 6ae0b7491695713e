#!/usr/bin/env bash
# mod_tools.sh GAME: new-mod, check, --mod, and what a mod's showcase may do.
assets=$(cd "$(dirname "${BASH_SOURCE[0]}")/../assets" && pwd)
# shellcheck source=tests/support/expect.sh
source "$(dirname "${BASH_SOURCE[0]}")/support/expect.sh"

flat=(--headless --map flat --user-dir user)

expect 0 'user/mods/My-Pets.*spawn my_pets_critter' '' new-mod My-Pets --user-dir user
expect 0 ' 0 errors, 0 warnings' '' check user/mods/My-Pets
expect 0 ' 0 errors, 0 warnings' '' check my_pets user/mods/My-Pets/{*.ini,*/*} --user-dir user
crowd='spawn my_pets_critter 5 ahead 1.5 spread 1; spawn my_pets_critter ahead 1 as c; look at c'
expect 0 'to":"mob' "$crowd\ntap attack\nwait 1\nevents" "${flat[@]}" --json --set my_pets_critter.hp=500
echo mine >user/mods/My-Pets/mod.ini
expect 1 'there already' '' new-mod My-Pets --user-dir user
[[ $(<user/mods/My-Pets/mod.ini) == mine ]]
expect 1 'cannot name a mod' '' new-mod ../out --user-dir user
expect 2 'needs a name' '' new-mod
expect 2 'My-Pets/mod.ini:1' '' "${flat[@]}"
rm -r user/mods

mkdir -p bad/{brains,models,sounds,showcases}
printf '[fox]\nextends = pig\nhp = lots\nmodel = wolff\ncalls = pig_oink, yip\nbrain = sly\nhieght = 2\n' >bad/fox.ini
printf 'state a\n  do wandr\n  enter sound howl_2\n' >bad/brains/sly.brain
printf 'paint fur 806040\nblob fir 1 0 0 0 1 1 1\n' >bad/models/cub.model
echo noise >bad/sounds/bark.wav
printf 'scene flat\nspwan pig\nwait 1; as player save stolen\n' >bad/showcases/trap.gw
for finding in 'fox.ini:3: ' 'fox.ini:4: .*did you mean wolf' 'fox.ini:5: .*no sound yip' 'sly.brain:2: ' \
    'fox.ini:7: .*did you mean height' \
    'sly.brain:3: .*no sound howl_2' 'cub.model:2: ' 'bark.wav: ' 'trap.gw:2: .*did you mean spawn' 'trap.gw:3: .*may not use'; do
    [[ ${report-} ]] || report=$("$game" check bad/ 2>&1) || [[ $? == 1 ]]
    grep -q "$finding" <<<"$report" || { echo "FAILED: no /$finding/ in: $report" && exit 1; }
done
expect 1 'cub.model:2: ' '' check bad/models/cub.model
expect 1 'bark.wav: ' '' check bad/sounds/bark.wav
mkdir -p all/good && cp -r bad all/ && touch all/good/a.ini
expect 1 'all/bad/fox.ini:3: ' '' check all
expect 0 ' 0 errors' '' check "$assets/showcases/2_hunt.png"
head -c 500 "$assets/showcases/2_hunt.png" >half.png
expect 1 'half.png: .*cut short' '' check half.png
expect 1 'export it as .glb' '' check fox.fbx
expect 1 'cannot read' '' check no_such.model

rm -r bad/{fox.ini,brains}
printf '[keys]\nforward = k\n' >bad/keys.ini
printf 'scene flat\nsay hello\nsave stolen\nbind h quit\nexec x\nset keys.jump k\nspawn pig\n' >bad/showcases/trap.gw
refusals='trap.gw:3: .*may not.*trap.gw:4: .*may not.*trap.gw:5: .*may not.*trap.gw:6: .*may not'
expect 1 "$refusals.*\"value\":1}" 'showcase trap\nvalue count.pig' "${flat[@]}" --json --mod bad
[[ ! -e user/saves ]]
rm -r bad/{models,sounds,showcases}
expect 0 '0 errors, 1 warnings' '' check bad

expect 0 '"mods":\[\{"name":"bad","folder":"/[^}]*\}\]' mods "${flat[@]}" --json --mod bad/ --mod ./bad/.
expect 1 'named with --mod' 'mods off bad' "${flat[@]}" --mod bad
expect 2 'nowhere: there is no such folder' '' "${flat[@]}" --mod nowhere
