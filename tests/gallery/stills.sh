# shellcheck shell=bash disable=SC2154 # gallery.sh sets the variables
# Every biome at four times of day, every weather, houses by day and night, every species in each of its states,
# the keepers, raiders and natives in each of their poses, and every screen.

# Each biome is found by something that stands in it.
lands() {
    local place hour count=0
    printf 'pause on\ngod on\nstep\n'
    for place in beach:palm:16:250 meadow:pig:12:290 forest:pine:18:60 hills:beacon:34:200 \
        pond:crocodile:9:100 ruin:moss_keeper:14:140; do
        IFS=: read -r biome subject distance yaw <<<"$place"
        echo "camera $subject $distance $yaw -9"
        for hour in 06:20 12:00 19:20 23:30; do
            echo "time $hour"
            shot "land-$((count += 1, count + 100))-$biome-${hour%:*}"
        done
    done
}

weathers() {
    local weather hour count=0
    printf 'pause on\ngod on\nstep\ncamera pig 12 290 -4\n'
    for weather in rain fog storm; do
        printf 'weather %s\nstep 500\n' "$weather"
        for hour in 06:20 12:00 19:20 23:30; do
            echo "time $hour"
            shot "weather-$((count += 1, count + 100))-$weather-${hour%:*}"
        done
    done
}

houses() {
    local view hour count=0
    printf 'pause on\nexec "%s/scenarios/a_hall_a_tower_and_a_cabin_stand.gw"\n' "$root/tests"
    for hour in 15:00 23:30; do
        echo "time $hour"
        for view in 'sign 17 20 -8' 'sign 17 -40 -25' 'sign 60 60 -15' 'hearth 5 75 -8'; do
            echo "camera $view"
            shot "house-$((count += 1, count + 100))-${hour%:*}"
        done
    done
}

# pose NAME TICKS: lets the subject get into a state, and takes its picture.
pose() {
    echo "step $2"
    shot "species-$((count += 1, count + 100))-$species-$1"
}

weak_animal() {
    for action in wait eat peek walk; do
        printf 'set %s.wait_time 0.1\n' "$species"
        [[ $species == crab ]] || printf 'set %s.actions %s\n' "$species" "$action"
        printf 'step 14\nset %s.wait_time 9\n' "$species"
        pose "$action" 50
    done
    printf 'spawn tiger at 100 100\nset %s.alarm_range 500\nset %s.needs_sight false\n' "$species" "$species"
    pose flee 40
}

fighter() {
    pose ease 30
    printf 'set it.aggro_range 40\nlook at it\n'
    [[ $species != sentinel ]] || printf 'set pickaxe.reach 30\ntap attack\n'
    pose roused 32
    pose chase 50
    echo 'set it.attack_range 30'
    pose windup 32
    pose blow 22
}

flier() {
    pose ease 30
    echo 'spawn tiger at 61 45'
    pose rise 25
    pose wheel 150
}

# The flat map has no water.
swimmer() {
    pose stranded 40
}

companion() {
    printf 'set it.owner player\norder it guard\n'
    pose ordered 40
    printf 'give rune_of_day\nrune it 1 rune_of_day\norder it gather\n'
    pose no_work 150
    echo 'time 23:00'
    pose sleep 200
    echo 'time 15:00'
}

every_species() {
    local species count=0
    printf 'pause on\ngod on\ntime 15:00\nset video.field_of_view 40\n'
    for species in pig:3.4 deer:4.6 rabbit:2 crab:2 tiger:4.6 crocodile:5 golem:6.5 sentinel:3.4 \
        wolf:3.8 wild_boar:4 bird:1.8 fish:1.6 bound_golem:4.4; do
        printf 'spawn %s at 64 45 facing 180 as it\ncamera it %s 40 -10\n' "${species%:*}" "${species#*:}"
        species=${species%:*}
        case $species in
        pig | deer | rabbit | crab) weak_animal ;;
        bird) flier ;;
        fish) swimmer ;;
        bound_golem) companion ;;
        *) fighter ;;
        esac
        printf 'set %s.drops none\nkill it\n' "$species"
        pose dead 50
        echo "kill all"
        [[ $species != golem && $species != sentinel ]] || echo 'step 1800; time 15:00' # for its stones to sink
    done
}

# A brain that only holds a pose shows it without a fight. A gesture is caught at the top of its wind-up.
foes() {
    local foe distance ticks poses pose count=0
    mkdir -p "$work/brains"
    for pose in idle rest threat reel slam sweep cast; do
        printf 'state posing\n  do stand\n  pose %s\n' "$pose" >"$work/brains/posing_$pose.brain"
    done
    printf 'pause on\ngod on\ntime 15:00\nset video.field_of_view 40\n'
    while read -r foe distance ticks poses; do
        for pose in $poses; do
            printf 'set %s.brain posing_%s\nspawn %s at 64 45 facing 180 as it\n' "$foe" "$pose" "$foe"
            printf 'camera it %s 25 -4\nstep %s\n' "$distance" "$ticks"
            shot "foe-$((count += 1, count + 100))-$foe-$pose"
            echo 'kill all'
        done
    done <<'END'
moss_keeper 13 50 rest idle threat reel slam sweep cast
tide_keeper 13 50 rest idle threat reel slam sweep cast
ember_keeper 13 50 rest idle threat reel slam sweep cast
breaker 9 50 idle reel slam
briar_king 13 50 idle reel cast
reef_mother 9 30 idle reel
cinder_ram 11 50 idle reel slam
snuffer 14 50 idle reel sweep cast
heartwood 6.5 30 idle
sapling 3.6 30 idle
shellback 3.2 30 idle reel
spitter 3.6 30 idle cast
firebug 2.6 30 idle threat
ashling 2.4 30 idle
slinger 4.6 30 idle cast
cinder 4 30 idle reel
golem 6.5 30 reel
bog_toad 4 30 idle
salt_strider 7 30 idle
ash_hound 3.6 30 idle
salamander 5 30 idle
END
}

screens() {
    local screen count=0
    printf '%s\n' 'give stone 9' 'give stick 6' 'give fibre 8' 'give axe' 'give berry 4' 'give wall 9' \
        'set audio.captions true' 'wait 4.3'
    echo "view golem"
    shot screen-100-viewer
    for screen in play pack build map journal lab ending pause video sound controls creatures new_world title; do
        echo "show $screen"
        shot "screen-$((count += 1, count + 100))-$screen"
    done
}

group_land() { lands | render 960x540 --seed 7; sheet land 4x 480; }
group_weather() { weathers | render 960x540 --seed 7; sheet weather 4x 480; }
group_house() { houses | render 960x540 --map flat; sheet house 4x 480; }
group_species() { every_species | render 400x300 --map flat --seed 1; sheet species 6x 320; }
group_foe() { foes | render 400x300 --map flat --seed 1; sheet foe 7x 280; }

group_screen() {
    screens | render 1280x720 --seed 7
    { echo 'show worlds' && shot screen-115-worlds; } | render 1280x720 --seed 7
    sheet screen 3x 640
}
