#!/usr/bin/env bash
# run.sh [paths|crowds|wildlife|saves|rewind|start|siege|frames|army|gltf|town|net]...: each benchmark beside its peer, as one table.
# MOVINGAI_MAPS names a folder of Moving AI .map and .map.scen files, and GLTF_FOX the Khronos sample Fox.glb.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "${BASH_SOURCE[0]}")"
build=../../build/release
maps=${MOVINGAI_MAPS:-../../../shared/maps/movingai}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

game=("$build/golemwood" --headless --user-dir "$work")

row() { printf '%-44s %14s %14s %8s\n' "$@"; }

# figure NAME: the last number given as "NAME":N or NAME=N on standard input.
figure() { grep -oE "\b$1\"?[:=][0-9.e+-]+" | tail -n 1 | sed 's/.*[:=]//'; }

# calc FORMAT EXPRESSION
calc() { awk "BEGIN { printf \"$1\", $2 }"; }

# compare WORK UNIT OURS THEIRS: THEIRS is empty if the peer is not installed.
compare() {
    if [[ $4 ]]; then
        row "$1" "$(calc %.2f "$3") $2" "$(calc %.1f "$4") $2" "$(calc %.1fx "$4 / ($3)")"
    else
        row "$1" "$(calc %.2f "$3") $2" "no peer" ""
    fi
}

paths() {
    local scenario reply ours theirs logs=0 count=0
    for scenario in "$maps"/*.map.scen; do
        [[ -f $scenario ]] || { row "Paths: set MOVINGAI_MAPS" "" "" ""; return; }
        reply=$("${game[@]}" --json --map "${scenario%.scen}" <<<"bench paths $scenario")
        [[ $(figure wrong <<<"$reply") == 0 ]] || { echo "wrong paths: $reply" >&2; exit 1; }
        ours=$(figure mean_us <<<"$reply")
        theirs=$("$build/peer_astar" "${scenario%.scen}" "$scenario" | figure mean_us)
        compare "Path on $(basename "$scenario" .map.scen), against A*" us "$ours" "$theirs"
        logs=$(calc %f "$logs + log($theirs / $ours)")
        count=$((count + 1))
    done
    row "Paths, geometric mean" "" "" "$(calc %.1fx "exp($logs / $count)")"
}

# chase COUNT SIDE: golems from all over a square map chase a player who walks in a circle.
chase() {
    printf '%s\n' 'god on' 'noclip on' 'set player.turn_speed 25' \
        "spawn chaser $1 at $(($2 / 2)) $(($2 / 2)) spread $(($2 * 180 / 256))" \
        'press forward' 'press turn_right' 'wait 1'
}

# The share of the chasers in two lists that have gone 5 m, or are in the crush round the player.
advancing() {
    awk '/^chaser/ { x = $4 + 0; z = $5 + 0
        if (!($2 in xs)) { xs[$2] = x; zs[$2] = z; all++; next }
        went += (x - xs[$2]) ^ 2 + (z - zs[$2]) ^ 2 > 25 || (x - 128) ^ 2 + (z - 128) ^ 2 < 1600 }
        END { printf "%.1f%%", 100 * went / all }'
}

# tile SIDE: makes the map of boxes, repeated to fill a square, and prints its path.
tile() {
    printf 'type octile\nheight %d\nwidth %d\nmap\n' "$1" "$1" >"$work/$1.map"
    awk -v side="$1" 'NR > 4 { rows[count++] = $0 }
        END { for (z = 0; z < side; z++) { line = rows[z % count]
            while (length(line) < side) line = line rows[z % count]
            print substr(line, 1, side) } }' maps/boxes256.map >>"$work/$1.map"
    echo "$work/$1.map"
}

# battle COUNT SIDE: so many on each of two teams, whose edges touch, after they have met.
battle() {
    printf '%s\n' 'notarget on' \
        "spawn chaser $1 at $(($2 * 3 / 10)) $(($2 / 2)) spread $(($2 / 5)) with team=red" \
        "spawn chaser $1 at $(($2 * 7 / 10)) $(($2 / 2)) spread $(($2 / 5)) with team=blue" 'wait 10'
}

# sleepers COUNT: golems all over an island, and a player who walks about it unnoticed by most.
sleepers() {
    printf '%s\n' 'god on' 'set player.turn_speed 9' 'press forward' 'press turn_left'
    (($1 == 0)) || echo "spawn golem $1 at 256 256 spread 220"
    echo 'wait 3'
}

# keep_ticks NAME REPLY: adds the tick times in a reply of `bench run` to those of that name.
keep_ticks() {
    local field
    for field in mean p99 max; do figure "tick_ms_$field" <<<"$2" >>"$work/$1.$field"; done
}

# sample NAME SECONDS OPTION...: runs the scene on standard input, and adds its figures to those of that name.
sample() {
    local reply
    reply=$({ cat; echo "bench run $2"; } |
        command time -f %M -a -o "$work/$1.kib" "${game[@]}" --json --config horde.ini "${@:3}" | tail -n 1)
    keep_ticks "$1" "$reply"
}

median() { sort -g "$work/$1" | awk '{ all[NR] = $1 } END { print all[int((NR + 1) / 2)] }'; }

# against_mean WORK NAME FIELD
against_mean() {
    row "$1" "$(calc '%.2f ms' "$(median "$2.$3")")" "" "$(calc %.1fx "$(median "$2.$3") / $(median "$2.mean")")"
}

# against_chaser WORK MILLISECONDS COUNT: for each of so many creatures.
against_chaser() {
    local ours chaser
    ours=$(calc %f "($2) * 1e6 / $3")
    chaser=$(calc %f "$(median many.mean) * 10")
    row "$1" "$(calc '%.1f ns' "$ours")" "$(calc '%.1f ns' "$chaser")" "$(calc %.2fx "$ours / $chaser")"
}

# Medians of five runs each, taken in turns: all are at the mercy of whatever shares the machine.
crowds() {
    local theirs=
    c++ -O3 -I/usr/include/recastnavigation -o "$work/detour" peers/detour_crowd.cpp \
        -lDetourCrowd -lDetour -lRecast 2>/dev/null || true
    for round in {1..5}; do
        chase 10000 256 | sample horde 5 --map maps/boxes256.map
        chase 10000 256 | sample alone 5 --map maps/boxes256.map --set world.threads=1
        chase 100000 810 | sample many 5 --map "$(tile 810)"
        chase 100 810 | sample few 5 --map "$(tile 810)"
        battle 10000 362 | sample battle 10 --map "$(tile 362)"
        sleepers 10000 | sample sleepers 20 --seed 7
        sleepers 0 | sample awake 20 --seed 7
        sample island 60 --seed "$round" </dev/null
        [[ ! -x $work/detour ]] || ((round % 2 == 0)) ||
            "$work/detour" maps/boxes256.map 10000 | figure cpu_ms_per_tick >>"$work/detour.mean"
    done
    battle 99999 1144 | sample war 5 --map "$(tile 1144)"
    [[ ! -x $work/detour ]] || theirs=$(median detour.mean)

    compare "Tick of 10,000 chasers, against DetourCrowd" ms "$(median horde.mean)" "$theirs"
    compare "  on one thread" ms "$(median alone.mean)" "$theirs"
    against_mean "  99th percentile, against the mean" horde p99
    against_mean "  worst tick" horde max
    row "  advancing, or arrived" "$({ chase 10000 256; printf 'list\nwait 5\nlist\n'; } |
        "${game[@]}" --map maps/boxes256.map --config horde.ini | advancing)" "" ""
    compare "Each 10,000 of 100,000 chasers" ms "$(median many.mean) / 10" "$theirs"
    row "  the whole tick, against that of 10,000" "$(calc '%.2f ms' "$(median many.mean)")" "" \
        "$(calc %.1fx "$(median many.mean) / $(median horde.mean)")"
    against_mean "  worst tick" many max
    row "  memory for each" "$(calc '%.0f bytes' "($(median many.kib) - $(median few.kib)) * 1024 / 99900")" "" ""
    against_chaser "A fighter of 20,000, against such a chaser" "$(median battle.mean)" 20000
    against_chaser "A sleeper of 10,000" "$(median sleepers.mean) - $(median awake.mean)" 10000
    row "Tick of a battle of 200,000" "$(calc '%.2f ms' "$(median war.mean)")" "" ""
    against_mean "Worst tick of an island's first minute" island max
}

# One of our runs is over in a tenth of a second, so it would catch only one mood of the machine.
wildlife() {
    local theirs=
    for round in {1..9}; do
        "${game[@]}" --json --map maps/field160.map --config wildlife.ini --exec wildlife.gw |
            figure tick_cpu_ms_mean >>"$work/wildlife.mean"
        if ((round == 5)) && [[ -d /usr/share/games/minetest/mods/mobs_redo ]]; then
            theirs=$(peers/luanti.sh mobs 1000 | figure cpu_ms_per_sim_second)
        fi
    done
    compare "Second of 1,000 animals, against Luanti" ms "$(calc %f "$(median wildlife.mean) * 60")" "$theirs"
}

# milliseconds LINE: the wall time of one command in the game that `saves` is running.
milliseconds() {
    local began=$EPOCHREALTIME reply
    echo "$1" >&"${running[1]}"
    read -r reply <&"${running[0]}"
    [[ $reply == '{"ok":true'* ]] || { echo "$1: ${reply:0:200}" >&2; exit 1; }
    elapsed=$(calc '%.0f ms' "($EPOCHREALTIME - $began) * 1000")
}

saves() {
    local size line
    for size in 10000:256 100000:810; do
        coproc running { "${game[@]}" --json --map "$(tile "${size#*:}")" --config horde.ini; }
        while read -r line; do milliseconds "$line"; done < <(chase "${size%:*}" "${size#*:}")
        for _ in {1..20}; do
            milliseconds 'wait 0.35'
            milliseconds 'rewind 0.1'
            echo "$elapsed" >>"$work/rewinds$size"
        done
        row "A rewind of 0.1 s among ${size%:*} chasers" "$(median "rewinds$size") ms" "" ""
        milliseconds "save $work/horde" # so that the next has a backup to make
        for line in save load; do
            milliseconds "$line $work/horde"
            row "${line^} of ${size%:*} chasers" "$elapsed" "" ""
        done
        echo quit >&"${running[1]}"
        wait
    done
}

# lived SECONDS: the replies of a walk round an island with that much rewind_time.
lived() {
    printf 'god on\npress forward\npress turn_left\nset player.turn_speed 9\nwait 130\nbench run 300\nrewind\n' |
        "${game[@]}" --json --seed 7 --set "world.rewind_time=$1"
}

# The least of several runs each, taken in turns, since the difference is smaller than the noise.
rewind() {
    local span without with
    for _ in {1..8}; do
        for span in 0 120; do lived "$span" | figure tick_ms_mean >>"$work/lived$span"; done
    done
    without=$(sort -g "$work/lived0" | sed -n 1p)
    with=$(sort -g "$work/lived120" | sed -n 1p)
    row "Tick of an island, against no rewinding" "$(calc '%.4f ms' "$with")" "$(calc '%.4f ms' "$without")" \
        "$(calc %+.1f%% "100 * ($with / $without - 1)")"
    row "  memory that it holds" "$(calc '%.1f MiB' "$(lived 120 | figure bytes) / 2^20")" "" ""
}

start() {
    command time -f 'kib=%M seconds=%e' -o "$work/usage" "${game[@]}" --seed 7 --set world.size=4096 <<<step >/dev/null
    row "Start of a 4,096 m island" "$(figure seconds <"$work/usage") s" "" ""
    row "  peak memory" "$(calc '%.0f MiB' "$(figure kib <"$work/usage") / 1024")" "" ""
}

# The lines that wall in the beacon of seed 7, light it, and skip to the last push.
besiege() {
    local x z
    read -r x z < <("${game[@]}" --seed 7 <<<'list beacon' | awk 'NR == 1 { print int($4), int($5) }')
    printf '%s\n' 'god on' 'give heart 3' "tp $x $((z + 3))" 'look at beacon' 'tap use' 'wait 0.1' \
        "fill stone_wall $((x - 6)) $((z - 6)) $((x + 6)) $((z + 6)) hollow" \
        "fill arrow_tower $((x - 5)) $((z - 5)) $((x + 5)) $((z - 5))" 'time 03:36'
}

# The last push, from when it has all risen, against a fort whose defender cannot be harmed.
siege() {
    local reply
    for _ in {1..5}; do
        reply=$({ besiege && printf '%s\n' 'wait 25' 'bench run 30' 'value count.raider'; } | "${game[@]}" --seed 7 --json)
        keep_ticks siege "$reply"
    done
    row "A tick of the siege, $(figure value <<<"$reply") attackers" "$(calc '%.2f ms' "$(median siege.mean)")" "" ""
    row "  its worst" "$(calc '%.2f ms' "$(median siege.max)")" "" ""
}

# in_window SCRIPT OPTION...: a new island under Xvfb. Its peak memory and its time are left in a file.
in_window() {
    local user
    user=$(mktemp -d -p "$work")
    SDL_AUDIODRIVER=dummy xvfb-run -a -s '-screen 0 1280x720x24' time -f 'kib=%M' -o "$work/usage" \
        "$build/golemwood" --user-dir "$user" --json --seed 7 --size 1280x720 --config wildlife.ini --exec "$@"
}

launch() {
    SDL_AUDIODRIVER=dummy xvfb-run -a -s '-screen 0 1280x720x24' ./launch.sh "$build/golemwood" \
        --user-dir "$(mktemp -d -p "$work")" --seed 7 --size 1280x720
}

# The peer's runs and ours take turns, as a machine's speed drifts.
frames() {
    local quality name
    for _ in {1..3}; do
        if [[ -d /usr/share/games/minetest/mods/mobs_redo ]]; then
            peers/luanti.sh fps 200 >"$work/luanti"
            for name in fps rss_mib start_to_playable_ms; do figure $name <"$work/luanti" >>"$work/luanti.$name"; done
        fi
        for quality in low medium; do
            sed "s/quality low/quality $quality/" frames.gw >"$work/frames.gw"
            in_window "$work/frames.gw" | figure fps >>"$work/frames.$quality"
            figure kib <"$work/usage" >>"$work/memory.$quality"
        done
        launch >>"$work/launch"
    done
    against() {
        local peer=
        [[ ! -f $work/luanti.$4 ]] || peer=$(median "luanti.$4")
        row "$1" "$(calc %.1f "$3") $2" "${peer:-no peer} $2" "${peer:+$(calc %.2fx "$3 / $peer")}"
    }
    against "Frames at low, against Luanti" fps "$(median frames.low)" fps
    against "  at medium" fps "$(median frames.medium)" fps
    against "Peak memory at low" MiB "$(median memory.low) / 1024" rss_mib
    against "Start to a playable frame" ms "$(median launch)" start_to_playable_ms
    against "  with no shaders in the driver's cache" ms "$(MESA_SHADER_CACHE_DIR=$work/shaders launch)" start_to_playable_ms
}

# houses ACROSS: a square of furnished houses on the flat map, of 124 pieces each, from its south-west.
houses() {
    local x z
    for ((x = 10; x < 10 + 12 * $1; x += 12)); do
        for ((z = 102; z > 102 - 12 * $1; z -= 12)); do
            printf '%s\n' "fill floor $x $z $((x + 6)) $((z + 6))" "spawn door at $((x + 3)).5 $((z + 6)).5" \
                "spawn window at $((x + 1)).5 $((z + 6)).5" "fill wall $x $z $((x + 6)) $((z + 6)) hollow" \
                "fill roof $x $z $((x + 6)) $((z + 6))" "spawn table at $((x + 3)).5 $((z + 3)).5" \
                "spawn wall_torch at $((x + 3)).5 $((z + 1)).5 facing 180"
        done
    done
}

# rebuilding ACROSS: the microseconds in which a player takes out a wall of the first house and builds it again, with a
# tick for each.
rebuilding() {
    coproc running { "${game[@]}" --json --map flat --set world.mode=creative; }
    { houses "$1" && printf 'tp 15.5 111.5\nbuild wall\n'; } >"$work/houses.gw"
    local walls=$((22 * $1 * $1))
    for _ in {1..1000}; do printf '%s\n' 'look 0 0; tap dismantle; step' 'look 0 -29; tap attack; step'; done |
        sed "1999s/\$/; expect count.wall == $((walls - 1))/; 2000s/\$/; expect count.wall == $walls/" >"$work/rebuild.gw"
    milliseconds "exec $work/houses.gw"
    milliseconds "exec $work/rebuild.gw"
    echo "${elapsed% ms}" >>"$work/rebuilding$1"
    echo quit >&"${running[1]}"
    wait
}

# sightseeing ACROSS: adds the frames a second from outside the town, in a street, and from the air.
sightseeing() {
    {
        houses "$1"
        printf '%s\nwait 1\nbench run 3\n' 'tp 64 122' 'tp 67.5 63.5; look 30' 'spawn rock at 67 63; camera rock 70 20 -25'
    } | viewing "sights$1" --map flat
}

town() {
    local place names=("Frames outside that town, against none" "  in a street" "  from the air")
    for _ in {1..5}; do rebuilding 9 && rebuilding 1; done
    for _ in {1..3}; do sightseeing 9 && sightseeing 0; done
    row "A wall among 10,044 pieces, against a hut's" "$(median rebuilding9) us" "$(median rebuilding1) us" \
        "$(calc %.2fx "$(median rebuilding9) / $(median rebuilding1)")"
    for place in 0 1 2; do
        rates "${names[place]}" "sights9.$place" "sights0.$place"
    done
}

# viewing NAME OPTION...: runs the lines on standard input in a window, and keeps the frame rate of each `bench run`.
viewing() {
    { printf 'set video.%s\n' 'quality low' 'vsync false' 'max_fps 0' && cat && echo quit; } | in_window - "${@:2}" |
        grep -oE '"fps":[0-9.]+' | cut -d : -f 2 | awk -v name="$work/$1." '{ print >>(name (NR - 1)) }'
}

# rates WORK OURS EMPTY
rates() {
    row "$1" "$(calc '%.0f fps' "$(median "$2")")" "$(calc '%.0f fps' "$(median "$3")")" "$(calc %.2fx "$(median "$2") / $(median "$3")")"
}

army() {
    local above='camera player 20 0 -20' side=512
    local march='set golem.aggro_range 500; set golem.needs_sight false'
    march+='; set golem.walk_speed 0.5; set cinder.walk_speed 0.5; set golem.run_speed 0.5' # slowly, to stay in place
    printf 'type octile\nheight %d\nwidth %d\nmap\n' $side $side >"$work/field.map"
    awk -v side=$side 'BEGIN { while (length(line) < side) line = line "."; while (count++ < side) print line }' >>"$work/field.map"
    for _ in {1..3}; do
        printf '%s\nwait 2\nbench run 3\n' "god on; set video.view_distance 200; look 0 0; $above" 'camera off' \
            'spawn golem 10000 ahead 107.5 spread 92.5' \
            "$march" "$above" |
            viewing army --map "$work/field.map"
        { besiege && printf '%s\n' 'camera beacon 30 200 -24' 'wait 0.5' 'bench run 2' 'wait 23' 'bench run 8'; } | viewing siege
    done
    rates "Frames of 10,000 golems asleep, against none" army.2 army.1
    rates "  on the march" army.3 army.1
    rates "  and from above" army.4 army.0
    rates "Frames of the siege, against before it" siege.1 siege.0
}

# herd MODEL: adds the frames a second with 1,000 pigs of that model, ahead and then all round.
herd() {
    printf '%s\nwait 3\nbench run 3\n' 'god on; tp 64 72; look 0 -5; spawn herded 1000 ahead 32 spread 28' 'tp 64 48' |
        viewing "herd.$1" --map flat --mod "$work/herd" --set "herded.model=$1"
}

gltf() {
    local model models=(light heavy) fox=${GLTF_FOX:-../../../shared/models/Fox.glb}
    "$build/make_gltf" 5 "$work/herd/models/light.glb"
    "$build/make_gltf" 42 "$work/herd/models/heavy.glb"
    [[ ! -f $fox ]] || { cp "$fox" "$work/herd/models/fox.glb" && models+=(fox); }
    printf '[herded]\nextends = pig\npopulation = 0\n' >"$work/herd/herd.ini"
    for _ in {1..3}; do
        for model in pig "${models[@]}"; do herd "$model"; done
    done
    for model in "${models[@]}"; do
        rates "Frames of 1,000 of $model.glb, against pigs" "herd.$model.0" herd.pig.0
        rates "  from among them" "herd.$model.1" herd.pig.1
    done
}

# serve OPTION...: starts a new server as the running game, and leaves in `guest` how to join it.
serve() {
    local first
    coproc running { exec "$build/golemwood" server --user-dir "$(mktemp -d -p "$work")" --json \
        --listen 127.0.0.1:0 --password sesame "$@" 2>/dev/null; }
    read -r first <&"${running[0]}"
    guest=("${game[@]}" --json --password sesame --join "127.0.0.1:$(figure listening <<<"$first")")
}

# A player who turns 30 times a second, and swings and changes keys twice a second, for about 20 s.
fidget() {
    local step keys=(forward left back right)
    for ((step = 0; step < 600; step++)); do
        ((step != 60)) || echo net
        ((step % 15)) || echo "release ${keys[(step / 15 + 3) % 4]}; press ${keys[step / 15 % 4]}; tap attack"
        echo "look $((step * 7 % 360)).3 -$((step % 20)).7"
        sleep 0.032
    done
    echo net
}

# traffic COUNT: the bytes a second to the first of four such guests, among so many chasers.
traffic() {
    local name guests=()
    serve --map maps/boxes256.map --config horde.ini --set chaser.damage=0 --set chaser.hp=1000000
    milliseconds "spawn chaser $1 at 128 128 spread 180"
    for name in ann bob cat dan; do
        fidget | "${guest[@]}" --name $name 2>/dev/null | grep bytes_in >"$work/$name" &
        guests+=($!)
    done
    wait "${guests[@]}"
    [[ $(figure desyncs <"$work/ann") == 0 ]] || { echo "a guest has desynced" >&2; exit 1; }
    gained() { echo $(($(figure "$1" <"$work/ann") - $(head -n 1 "$work/ann" | figure "$1"))); }
    row "Bytes a second to a guest, $1 creatures" "$(($(gained bytes_in) * 60 / $(gained tick)))" "" ""
    echo quit >&"${running[1]}"
    wait
}

# The server answers between its ticks, so its slowest answer is the longest that it has held everyone up.
joining() {
    local round began asked longest
    serve --seed 7
    for round in {1..7}; do
        began=$EPOCHREALTIME longest=0
        { "${guest[@]}" --name "guest$round" <<<net >/dev/null 2>&1 && calc '%f\n' "$EPOCHREALTIME - $began" >>"$work/joins"; } &
        while asked=${EPOCHREALTIME/./} && ((asked - ${began/./} < 6000000)); do
            echo net >&"${running[1]}"
            read -r <&"${running[0]}"
            ((${EPOCHREALTIME/./} - asked < longest)) || longest=$((${EPOCHREALTIME/./} - asked))
        done
        echo $((longest / 1000)) >>"$work/pauses"
    done
    row "Joining an island, from the program's start" "$(calc '%.2f s' "$(median joins)")" "" ""
    row "  the longest pause for the others" "$(median pauses) ms" "" ""
    echo quit >&"${running[1]}"
    wait
}

net() {
    traffic 10
    traffic 10000
    joining
}

benchmarks=(paths crowds wildlife saves rewind start siege frames army gltf town net)
(($#)) || set -- "${benchmarks[@]}"
row Work Golemwood Peer Ratio
for benchmark in "$@"; do
    case $benchmark in
    paths) paths ;;
    crowds | horde | scale) crowds ;;
    wildlife) wildlife ;;
    saves) saves ;;
    rewind) rewind ;;
    start) start ;;
    siege) siege ;;
    frames) frames ;;
    army) army ;;
    gltf) gltf ;;
    town) town ;;
    net) net ;;
    *) echo "there is no benchmark \"$benchmark\"; choose from ${benchmarks[*]}" >&2; exit 2 ;;
    esac
done
