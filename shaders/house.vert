layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is lamplight
layout(location = 2) in ivec4 normal_and_tag; // shelter and trembling: see src/render/house/quads.h
SHADING out vec4 shade;
#ifdef SHADOWS
SHADING out vec3 shade_in_shadow;
out vec4 in_shadow_map;
#endif

const int FULL_SHELTER = 127;
const vec3 TREMOR = vec3(0.02, 0.014, 0.017);

void main()
{
#ifdef CASTER
    gl_Position = world_to_shadow * vec4(position, 1.0);
#else
    vec3 normal = normal_of(normal_and_tag);
    int shelter_and_trembling = tag_of(normal_and_tag);
    float tremble = shelter_and_trembling > FULL_SHELTER ? zigzag(9.0 * time) : 0.0;
    vec3 place = position + tremble * TREMOR;
    float shelter = float(shelter_and_trembling & FULL_SHELTER) / float(FULL_SHELTER);
    vec3 dim = colour.rgb * (light_of_sky(normal, shelter) + firelight(colour.a, shelter) +
                             lamplight(place, normal, shelter, carried_lamps));
    vec3 bright = dim + colour.rgb * light_of_sun(place, normal) * sun_share(shelter);
    shade = vec4(hazed(tone_mapped(bright), place, 1.0), 1.0);
#ifdef SHADOWS
    shade_in_shadow = hazed(tone_mapped(dim), place, 1.0);
    in_shadow_map = shadow_place(place, normal);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
#endif
}
