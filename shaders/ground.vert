layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is glow
layout(location = 2) in vec3 normal;
layout(location = 3) in uint sways;
SHADING out vec4 shade;
#ifdef SHADOWS
SHADING out vec3 shade_in_shadow;
out vec4 in_shadow_map;
#endif

const vec3 SODDEN = vec3(0.78, 0.84, 0.84);

vec3 seen_as(vec3 lit, vec3 place)
{
    float pulse = 0.88 + 0.12 * sin(1.7 * time + 0.5 * place.x + 0.3 * place.z);
    return hazed(mix(tone_mapped(lit), colour.rgb * pulse, colour.a), place, 1.0 - 0.6 * colour.a);
}

void main()
{
    float gust = sin(1.3 * time - 0.21 * position.x - 0.13 * position.z) + 0.4 * sin(3.7 * time + position.x);
    gust += gale * (0.9 + 0.2 * gust + 0.5 * sin(8.0 * time + 2.0 * position.z));
    vec3 place = position + float(sways) * gust * vec3(0.07, 0.0, 0.035);
    vec3 paint = colour.rgb * mix(vec3(1.0), SODDEN, min(2.0 * rain, 1.0));
    vec3 dim = paint * (light_of_sky(normal, 0.0) + lamplight(place, normal, 0.0, all_lamps));
    shade = vec4(seen_as(dim + paint * light_of_sun(normal), place), 1.0);
#ifdef SHADOWS
    shade_in_shadow = seen_as(dim, place);
    in_shadow_map = shadow_place(place, normal);
#endif
    gl_Position = world_to_clip * vec4(place, 1.0);
}
