layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is glow
layout(location = 2) in ivec4 normal_and_bone;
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

vec3 seen_in(vec3 light, vec3 place)
{
    vec3 paint = coated(colour, tint.rgb, dye_and_pallor.x, dye_and_pallor.y);
    vec3 surface = mix(mix(tone_mapped(paint * light), paint, colour.a), tint.rgb, tint.a);
    return hazed(surface, place, 1.0 - GLOW_THROUGH_HAZE * colour.a);
}

void main()
{
    int row = 3 * (first_bone + tag_of(normal_and_bone));
    mat3x4 rows = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    vec3 place = vec4(position, 1.0) * rows;
#ifdef CASTER
    gl_Position = world_to_shadow * vec4(place, 1.0);
#else
    vec3 facing = normalize(vec4(normal_and_bone.xyz, 0.0) * rows);
    float shelter = shelter_and_lamplight.x;
    float fire = shelter_and_lamplight.y * (0.85 + 0.1 * facing.y + 0.05 * facing.x);
    vec3 dim = light_of_sky(facing, shelter) + lamplight(place, facing, shelter, all_lamps) +
               firelight(fire, shelter) * indoors(shelter);
    shade = vec4(seen_in(dim + light_of_sun(place, facing) * sun_share(shelter), place), 1.0);
#ifdef SHADOWS
    shade_in_shadow = seen_in(dim, place);
    in_shadow_map = shadow_place(place, facing);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
#endif
}
