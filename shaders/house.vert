layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is lamplight
layout(location = 2) in ivec4 normal_and_tag; // for the tag, see src/render/house/quads.h
SHADING out vec4 shade;
out vec2 course_and_contrast;
#ifdef SHADOWS
SHADING out vec3 shade_in_shadow;
out vec4 in_shadow_map;
#endif

const int FULL_SHELTER = 63, COURSED = 64, TREMBLES = 128;
const float COURSE = 0.3; // metres
const vec3 TREMOR = vec3(0.02, 0.014, 0.017);

void main()
{
#ifdef CASTER
    gl_Position = world_to_shadow * vec4(position, 1.0);
#else
    vec3 normal = normal_of(normal_and_tag);
    int tag = tag_of(normal_and_tag);
    float tremble = (tag & TREMBLES) != 0 ? zigzag(9.0 * time) : 0.0;
    vec3 place = position + tremble * TREMOR;
    float shelter = float(tag & FULL_SHELTER) / float(FULL_SHELTER);
    vec3 dim = colour.rgb * (light_of_sky(normal, shelter) + firelight(colour.a, shelter) +
                             lamplight(place, normal, shelter, carried_lamps));
    vec3 bright = dim + colour.rgb * light_of_sun(place, normal) * sun_share(shelter);
    shade = vec4(hazed(tone_mapped(bright), place, 1.0), 1.0);
#ifdef SHADOWS
    shade_in_shadow = hazed(tone_mapped(dim), place, 1.0);
    in_shadow_map = shadow_place(place, normal);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
    // Courses fade out before they are so fine that they would shimmer.
    float fineness = distance(place, eye) / (COURSE * window_size.y);
    course_and_contrast = vec2(position.y / COURSE, (tag & COURSED) != 0 ? 0.3 * (1.0 - smoothstep(0.2, 0.38, fineness)) : 0.0);
#endif
}
