// See SkinnedVertex in src/render/skinned/skinned.h. What is of each copy is as in figure.vert.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is opacity
layout(location = 2) in vec4 normal;
layout(location = 3) in vec2 uv;
layout(location = 4) in int first_bone;
layout(location = 5) in vec4 tint; // alpha is a flash
layout(location = 6) in vec2 dye_and_pallor;
layout(location = 7) in vec2 shelter_and_lamplight;
layout(location = 8) in vec4 bindings;
layout(location = 9) in vec4 weights;
uniform samplerBuffer bones; // three rows of a matrix for each
out vec2 in_picture;
out vec4 own_colour;
#ifndef CASTER
flat out vec4 tint_and_dye;
out vec3 sun_and_upness; // the share of the sun on its front, and on its back
flat out vec4 dim_and_pallor;
flat out vec4 haze_and_flash; // the colour that they add, and the share that they leave
#endif
#ifdef SHADOWS
out vec4 in_shadow_map;
#endif

// The greatest weight is first, so a rigid part reads only one matrix.
mat3x4 mixed_rows()
{
    mat3x4 rows = mat3x4(0.0);
    vec4 which = bindings;
    for (vec4 left = weights; left.x > 0.0; left = vec4(left.yzw, 0.0), which = which.yzwx) {
        int row = 3 * (first_bone + int(which.x));
        rows += left.x * mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    }
    return rows;
}

// It stays square to the surface however a part is stretched or mirrored.
vec3 turned_normal(mat3x4 rows)
{
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    vec3 turned = normal.xyz * mat3(cross(y, z), cross(z, x), cross(x, y));
    return turned * sign(dot(x, cross(y, z))) / max(length(turned), 1e-30);
}

void main()
{
    mat3x4 rows = mixed_rows();
    vec3 place = vec4(position, 1.0) * rows;
    in_picture = uv;
    own_colour = colour;
#ifdef CASTER
    gl_Position = world_to_shadow * vec4(place, 1.0);
#else
    vec3 facing = turned_normal(rows);
    float shelter = shelter_and_lamplight.x;
    tint_and_dye = vec4(tint.rgb, dye_and_pallor.x);
    float sunward = dot(facing, sun);
    sun_and_upness = vec3(vec2(sun_falling(sunward), sun_falling(-sunward)) * sun_share(shelter) * cloud_gap(place), facing.y);
    dim_and_pallor = vec4(light_of_sky(vec3(0.0, 1.0, 0.0), shelter) + lamplight(place, facing, shelter, all_lamps) +
                              firelight(0.85 * shelter_and_lamplight.y, shelter) * indoors(shelter),
                          dye_and_pallor.y);
    haze_and_flash = vec4(hazed(tint.rgb * tint.a, place, 1.0), (1.0 - tint.a) * (1.0 - haze_at(distance(place, eye))));
#ifdef SHADOWS
    in_shadow_map = shadow_place(place, sunward < 0.0 ? -facing : facing);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
#endif
}
