# shellcheck shell=bash disable=SC2154 # gallery.sh sets the variables
# What has to be judged over time: strips of frames, and the showcases and the ending as they go on.

# strip GROUP NAME TICKS: a row of eight frames, so many ticks apart.
strip() {
    for _ in {1..8}; do
        echo "step $3"
        shot "$1-$((count += 1, count + 100))-$2"
    done
}

hands() {
    local count=0
    printf '%s\n' 'pause on; god on; time 15:00; set video.hints false' \
        'give axe; give spear; give bow; give arrow 5; give cooked_meat 5; give torch'
    echo 'hold axe; step 40; tap attack' && strip hands swing 4
    echo 'step 40; tap heavy' && strip hands heavy 8
    echo 'hold spear; step 60; press block' && strip hands block 2
    echo 'release block; hold bow; step 40; press attack' && strip hands draw 8
    echo 'release attack; god off; hurt player 30; hold cooked_meat; step 40; tap use' && strip hands eat 6
    echo 'hold torch; step 40; press forward' && strip hands walk 5
    echo 'release forward; spawn wolf ahead 1.8 as pet with owner=player; order pet stay; step 200; look at pet; tap use'
    strip hands pet 9
    echo 'kill all; hold axe; look 0 -12; set tree.hp 20; spawn tree ahead 2.2; step 40; press attack' && strip hands chop 30
}

gaits() {
    local species count=0
    printf 'pause on; god on; time 15:00; set video.field_of_view 40\n'
    for species in golem:7 wolf:4 tiger:4.5 wild_boar:4; do
        echo "spawn ${species%:*} at 64.5 40 facing 180 as it with aggro_range=40"
        echo "camera it ${species#*:} 90 -6; step 90"
        strip gaits "${species%:*}" 4
        echo 'kill all'
    done
    echo 'spawn deer at 64.5 60 facing 180 as it; camera it 5 90 -6; step 70' && strip gaits deer 3
}

fires() {
    local count=0
    echo 'pause on; time 22:00; spawn campfire ahead 8 as it; camera it 3.5 20 -12; step 120'
    strip fire night 5
    echo 'time 15:00' && strip fire day 5
    echo 'kill all; spawn tree ahead 10 as it; spawn twig ahead 10 as mark; camera mark 13 90 -12; kill it'
    strip fire felling 15
    echo 'spawn rock ahead 20 as it; spawn twig ahead 20 as mark2; camera mark2 5 90 -15; kill it'
    strip fire bursting 5
}

waters() {
    local count=0
    echo 'pause on; god on; notarget on; set video.hints false; time 15:00; step; camera crocodile 7 100 -18' && strip water pond 12
    echo 'camera palm 10 70 -25' && strip water shore 20
    echo 'camera off; tp 20 20; look 120 -10; press crouch' && strip water diving 15
}

showcases() {
    local name seconds count=0
    for name in battle hunt hall siege lab; do
        showcase "$name"
        for seconds in 1 4 6; do
            echo "wait $seconds"
            shot "showcase-$((count += 1, count + 100))-$name"
        done
    done
}

ending() {
    local count=0
    showcase siege
    echo 'camera off; pause off; time 05:29; wait 1'
    for _ in {1..9}; do
        echo 'wait 2.4'
        shot "ending-$((count += 1, count + 100))"
    done
}

# The pictures on the title screen's cards, which `./dev gallery` puts beside their scripts.
group_card() {
    local script name seconds view
    while read -r name seconds view; do
        script=("$root/assets/showcases/"*"_$name.gw")
        showcase "$name"
        printf 'show play; wait %s; camera %s\n' "$seconds" "$view"
        shot "card-$(basename "${script[0]}" .gw)"
    done <<'END' | render 960x600 --map flat --set video.field_of_view=50
battle 1.5 field 32 -30 -14
hunt 3 lead 5 40 -8
hall 1 store 21 -22 -14
siege 8 beacon 46 205 -6
lab 4.4 pupil 5 35 -7
END
    mogrify -resize 320x200 -strip +dither -colors 200 -define png:format=png8 "$folder"/card-*.png
    sheet card 5x 320
}

group_hands() { hands | render 640x360 --map flat --seed 1; sheet hands 8x 240; }
group_gaits() { gaits | render 400x300 --map flat --seed 1; sheet gaits 8x 240; }
group_fire() { fires | render 400x300 --map flat --seed 1; sheet fire 8x 240; }
group_water() { waters | render 400x300 --seed 7; sheet water 8x 240; }
group_showcase() { showcases | render 1280x720 --map flat; sheet showcase 3x 640; }
group_ending() { ending | render 960x540 --map flat; sheet ending 3x 640; }
