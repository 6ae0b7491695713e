#!/usr/bin/env bash
# Holds the shaders to GLSL 3.30 with the reference compiler, as Mesa forgives what other drivers do not.
# Each pair that the source names is linked, in each variant, with what src/render/shader.c puts in front.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

pairs=$(find src -name '*.c' -exec cat {} + | tr -d ' \n' | grep -oE '"[a-z_]+\.vert","[a-z_]+\.frag"' | tr '",' ' ' | sort -u)
for file in shaders/*.vert shaders/*.frag; do
    grep -qwF "${file#*/}" <<<"$pairs" || { echo "$file is in no program" >&2; exit 1; }
done
while read -r vertex fragment; do
    variants=(PLAIN SHADOWS DISTANT)
    ! grep -q CASTER "shaders/$fragment" || variants+=(CASTER)
    [[ $fragment != caster.frag ]] || variants=(CASTER)
    for variant in "${variants[@]}"; do
        for file in "$vertex" "$fragment"; do
            printf '#version 330 core\n#define %s\n#define SHADING flat\n' "$variant" |
                cat - shaders/scene.glsl <(echo '#line 1') "shaders/$file" >"$work/$file"
        done
        glslangValidator -l "$work/$vertex" "$work/$fragment" >"$work/log" || { cat "$work/log" >&2; exit 1; }
    done
done <<<"$pairs"

# No compiler reports this, and the result is undefined.
grep -noE 'smoothstep\(-?[0-9.]+, *-?[0-9.]+' shaders/* |
    awk -F '[(,]' '$2 + 0 >= $3 + 0 { print $0 ": the first edge has to be the less"; failed = 1 } END { exit failed }' >&2
