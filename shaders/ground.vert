layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is glow
layout(location = 2) in ivec4 normal_and_tag; // the tag is how high up a plant it is, in centimetres
uniform float cover_distance; // at which plants have sunk into the ground
SHADING out vec4 shade;
#ifdef SHADOWS
SHADING out vec3 shade_in_shadow;
out vec4 in_shadow_map;
#endif

const vec3 SODDEN = vec3(0.78, 0.84, 0.84);
const vec3 SILT = vec3(0.62, 0.74, 0.6);

vec3 seen_as(vec3 lit, vec3 place)
{
    float pulse = 0.88 + 0.12 * zigzag(0.27 * time + 0.08 * place.x + 0.05 * place.z);
    return hazed(mix(tone_mapped(lit), colour.rgb * pulse, colour.a), place, 1.0 - 0.6 * colour.a);
}

// Gusts travel across the land, as they do in animate_sway.
vec3 in_wind(float height)
{
    float gust = sin(1.3 * time - 0.21 * position.x - 0.13 * position.z) + 0.4 * zigzag(0.59 * time + 0.16 * position.x);
    gust += gale * (0.9 + 0.2 * gust + 0.5 * zigzag(1.3 * time + 0.3 * position.z));
    float sunk = smoothstep(0.7 * cover_distance, cover_distance, distance(position.xz, eye.xz));
    return position + min(height, 0.4) * gust * vec3(0.22, 0.0, 0.11) - vec3(0.0, height * sunk, 0.0);
}

// The waves gather the sun into moving patches on their bed.
float caustics(vec3 place)
{
    float weave = zigzag(0.31 * place.x + 0.23 * time) * zigzag(0.37 * place.z + 0.13 * place.x - 0.19 * time);
    return 1.0 + 0.9 * weave * clamp(3.0 * (water_level - place.y), 0.0, 1.0);
}

void main()
{
    vec3 normal = normal_of(normal_and_tag);
    vec3 place = in_wind(0.01 * float(tag_of(normal_and_tag)));
    float lapped = clamp(1.0 - 5.0 * abs(place.y - water_level), 0.0, 1.0);
    vec3 paint = colour.rgb * mix(vec3(1.0), SODDEN, clamp(2.0 * rain, lapped, 1.0));
    // A diver finds pale silt on a deep bed, which tells it from the water. Plants keep their colour.
    float silted = step(eye.y, water_level) * smoothstep(1.0, 3.5, water_level - place.y) * step(0.3, normal.y) * float(tag_of(normal_and_tag) == 0);
    paint = mix(paint, SILT * (0.7 + colour.g), 0.7 * silted);
    vec3 dim = paint * (light_of_sky(normal, 0.0) + lamplight(place, normal, 0.0, all_lamps));
    shade = vec4(seen_as(dim + paint * light_of_sun(place, normal) * caustics(place), place), 1.0);
#ifdef SHADOWS
    shade_in_shadow = seen_as(dim, place);
    in_shadow_map = shadow_place(place, normal);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
}
