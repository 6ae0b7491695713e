layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is glow
layout(location = 2) in vec3 normal;
layout(location = 3) in uint bone;
layout(location = 4) in int first_bone;
layout(location = 5) in vec4 tint; // alpha is a flash
layout(location = 6) in vec2 dye_and_pallor;
layout(location = 7) in vec2 shelter_and_lamplight;
uniform samplerBuffer bones;       // three rows of a matrix for each
SHADING out vec4 shade;
#ifdef SHADOWS
SHADING out vec3 shade_in_shadow;
out vec4 in_shadow_map;
#endif

const vec3 CREAM = vec3(1.0, 0.97, 0.89);

// What is dark or glows does not pale, so that a white animal keeps its eyes and hooves.
vec3 coat()
{
    float brightest = max(colour.r, max(colour.g, colour.b));
    vec3 paint = mix(colour.rgb, vec3(brightest), dye_and_pallor.x) * tint.rgb;
    return mix(paint, CREAM, dye_and_pallor.y * clamp(2.0 * brightest - 0.3, 0.0, 1.0 - colour.a));
}

vec3 seen_in(vec3 light, vec3 place)
{
    vec3 paint = coat();
    vec3 surface = mix(mix(tone_mapped(paint * light), paint, colour.a), tint.rgb, tint.a);
    return hazed(surface, place, 1.0 - 0.7 * colour.a);
}

void main()
{
    int row = 3 * (first_bone + int(bone));
    mat3x4 rows = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    vec3 place = vec4(position, 1.0) * rows;
#ifdef CASTER
    gl_Position = world_to_shadow * vec4(place, 1.0);
#else
    vec3 facing = normalize(vec4(normal, 0.0) * rows);
    float shelter = shelter_and_lamplight.x;
    float fire = shelter_and_lamplight.y * (0.85 + 0.1 * facing.y + 0.05 * facing.x);
    vec3 dim = light_of_sky(facing, shelter) + lamplight(place, facing, shelter, all_lamps) +
               firelight(fire, shelter) * indoors(shelter);
    shade = vec4(seen_in(dim + light_of_sun(facing) * sun_share(shelter), place), 1.0);
#ifdef SHADOWS
    shade_in_shadow = seen_in(dim, place);
    in_shadow_map = shadow_place(place, facing);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
#endif
}
