# shellcheck shell=bash disable=SC2154 # gallery.sh sets the variables
# The animation at the top of the README: four short cuts, as a WebP of at most 3 MiB.

ticks_per_frame=4
most_bytes=$((3 * 1024 * 1024))

frame() { printf 'step %d\nscreenshot "%s/frame-%d.png"\n' "$ticks_per_frame" "$work" $((count += 1, count + 1000)); }

# frames COUNT
frames() {
    local i
    for ((i = 0; i < $1; i++)); do frame; done
}

# glide COUNT WHO D YAW PITCH D YAW PITCH: the camera moves evenly from the first three to the second.
glide() {
    local i
    for ((i = 0; i < $1; i++)); do
        awk -v t="$i" -v n="$1" -v who="$2" -v ends="${*:3}" 'BEGIN {
            split(ends, e); t /= n
            print "camera", who, e[1] + t * (e[4] - e[1]), e[2] + t * (e[5] - e[2]), e[3] + t * (e[6] - e[3]) }'
        frame
    done
}

cuts() {
    local count=0
    printf '%s\n' 'scene island 7; pause on; set video.hints false; time 17:40; give axe; hold axe; wait 7' \
        'set birch.hp 3; spawn birch ahead 5.4; look 151 -2; press forward'
    frames 11
    echo 'release forward; press attack'
    frames 10
    echo 'release attack'
    frames 24
    showcase hunt
    echo 'wait 2.4'
    glide 36 lead 5.5 62 -10 5.5 40 -12
    showcase battle
    echo 'wait 5'
    glide 42 field 24 -8 -16 50 -20 -22
    showcase hall
    printf '%s\n' 'time 20:15; spawn rock at 341.5 132.5; spawn ore_rock at 335 132.5; move Cobble 343 132' \
        'move Slate 334 131; order Cobble gather; order Slate gather; wait 1.5'
    glide 36 campfire 11 -24 -9 10 -4 -8
}

# It takes the best quality that fits.
group_animation() {
    local level file=$folder/animation.webp
    cuts | render 1280x720 --map flat
    mogrify -resize 720x405 "$work"/frame-*.png
    for level in 75 65 55 45 35; do
        img2webp -loop 0 -lossy -q "$level" -m 4 -d $((1000 * ticks_per_frame / 60)) "$work"/frame-*.png -o "$file" 2>/dev/null
        (($(stat -c %s "$file") > most_bytes)) || break
    done
    montage "$work"/frame-*[05].png -tile 6x -geometry 320x+2+2 "$folder/animation.png"
    if (($(stat -c %s "$file") > most_bytes)); then
        echo "The animation has $(stat -c %s "$file") bytes, which is over 3 MiB" >&2
        rm "$file"
        exit 1
    fi
}
