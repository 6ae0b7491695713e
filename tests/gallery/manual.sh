# shellcheck shell=bash disable=SC2154 # gallery.sh sets the variables
# Those of the manual's pictures that show the interface, the hands or a fight. `./dev gallery` puts them in docs/pictures.

manual_screens() {
    local x z
    printf '%s\n' 'set video.hints false; god on; time 16:30' 'give stone 14; give stick 9; give fibre 8; give log 12' \
        'give axe; give torch; give berry 6; give hide 3; give cooked_meat 2; give bow; give arrow 20; wait 4.3; pause on' 'show pack'
    shot manual-pack
    echo 'show build'
    shot manual-menu
    echo 'show play; spawn golem ahead 9 facing 340 as g; set g.aggro_range 20; spawn pig 3 ahead 7 spread 4; look 151 0; step 130'
    shot manual-island
    echo 'kill g; notarget on; spawn wolf 3 ahead 14 spread 2 as w; spawn deer 3 ahead 26 spread 2'
    for _ in {1..40}; do echo 'look at w; step 20'; done
    echo 'show journal'
    shot manual-journal
    echo 'show play; kill wolf; noclip on'
    for x in 100 160 220 280 340 400; do
        for z in 120 180 240 300 360; do echo "tp $x $z; step 31"; done
    done
    echo 'show map'
    shot manual-map
    echo 'show play; noclip off; tp 420.5 249.5; look 200; step 400; spawn bound_golem ahead 2.5 as Pebble with owner=player'
    echo 'give rune_of_day; give rune_of_home; rune Pebble 1 rune_of_day; order Pebble guard; step 120; look at Pebble; tap use; step 2; pause off; wait 2'
    shot manual-panel
}

manual_scenes() {
    showcase hall
    echo 'time 21:30; camera hearth 6.5 75 -9; step 30'
    shot manual-indoors
    showcase siege
    echo 'step 740; camera beacon 36 205 -13'
    shot manual-siege
    echo 'scene island 7; pause on; god on; set video.hints false; time 18:00; give iron_spear; hold iron_spear'
    echo 'camera off; tp 118 229; step 30; tp 125 229; hurt ember_keeper 300; step 260; look at ember_keeper; step 25'
    shot manual-keeper
}

manual_portraits() {
    local subject
    echo 'pause on; god on; set golem.drops none; set sentinel.drops none; time 15:00; set video.field_of_view 40'
    for subject in golem:5 sentinel:3 crab:1.7; do
        echo "set ${subject%:*}.brain posing; spawn ${subject%:*} at 64 45 facing 180 as it; camera it ${subject#*:} 25 -8; step 120"
        shot "manual-${subject%:*}"
        echo 'kill all; step 900'
    done
}

# The example mods, each at its liveliest. These pictures become their cards too.
manual_mods() {
    local mods=$root/assets/mods
    sed '/^say "But/,$d; /^\(photo\|say\|pause off\)/d' "$mods/cloud_sheep/showcases/cloud_sheep.gw" |
        sed 's/^hurt dolly.*/set cloud_sheep.herd_range 4; hurt dolly 10/'
    echo 'wait 1.5; set cloud_sheep.herd_range 0.1; set cloud_sheep.alarm_range 0'
    echo 'spawn cloud_sheep at ~-4 ~7.6 facing 170; spawn cloud_sheep at ~-6.6 ~5.2 facing 250'
    echo 'wait 0.97; camera player 13 42 1'
    shot manual-mod_cloud_sheep
    sed '/^assault/d; /^pause off/d' "$mods/tower_defence/showcases/tower_defence.gw"
    echo 'kill plinth; spawn ballista at 69 62; spawn ballista at 59 62; spawn crossbow at 69 52; spawn mortar at 64 62'
    echo 'spawn ballista at 69 72; spawn elder_rose at 59 52; spawn crossbow at 59 72; spawn volcano at 64 52; spawn rose at 64 72'
    echo 'set td_8.warning_time 0; set td_8_foes.count 260; assault td_8 at 64.5 81.5 from 0; tp 66 71; wait 31'
    echo 'spawn twig at 66 58 as middle; camera middle 21 205 -21'
    shot manual-mod_tower_defence
}

group_mods() {
    local mod
    manual_mods | render 1280x720 --map flat --set video.field_of_view=60 \
        --mod "$root/assets/mods/cloud_sheep" --mod "$root/assets/mods/tower_defence"
    { echo 'mods on cloud_sheep; show mods; wait 1' && shot manual-mods; } |
        HOME=$work render 1280x720 --seed 7 --user-dir "$work/.local/share/golemwood"
    for mod in cloud_sheep tower_defence; do
        convert "$folder/manual-mod_$mod.png" -gravity center -crop 960x600+0+0 +repage -resize 320x200 -strip \
            +dither -colors 200 "png8:$folder/mods-$mod.png"
    done
    sheet mods 2x 320
}

group_manual() {
    mkdir -p "$work/brains"
    printf 'state posing\n  do stand\n' >"$work/brains/posing.brain"
    manual_screens | render 1280x720 --seed 7
    manual_scenes | render 1280x720 --seed 7
    manual_portraits | render 300x300 --map flat
    sheet manual 3x 640
}
