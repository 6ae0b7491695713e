// Put in front of every shader: the frame's constants, and the light and air that all things share.
// Light and haze are worked out at vertices, so that a pixel costs a software renderer next to nothing.

layout(std140) uniform Scene {
    mat4 world_to_clip;
    mat4 world_to_shadow;
    vec3 eye;
    float time;
    float haze_distance;
    float overcast, rain, gale; // each from 0 to 1
    vec2 window_size; // in pixels
    float water_level;
    float flicker;
    int all_lamps, carried_lamps;
    vec3 sun; // towards it, or at night the moon
    float darkness;
    vec3 sunlight;
    vec3 skylight;
    vec3 horizon;
    vec3 sunward_horizon;
    vec3 zenith;
};

// Two texels for each: see Lamp in src/render/lamps.h. As an array in the block above, they double
// the time that Mesa's software renderer takes to compile a shader, and cost more at each vertex.
uniform samplerBuffer lamps;

// A Vertex's normal and its `bone`, or tag, come as one attribute.
vec3 normal_of(ivec4 normal_and_tag)
{
    return vec3(normal_and_tag.xyz) / 127.0;
}

int tag_of(ivec4 normal_and_tag)
{
    return normal_and_tag.w & 255;
}

// From -1 to 1 and back in a phase of 1, far cheaper than a sine.
float zigzag(float phase)
{
    return abs(fract(phase) * 4.0 - 2.0) - 1.0;
}

const float GLOW_THROUGH_HAZE = 0.7;

// A model's colour, whose alpha is glow, in a Coat. Dye takes best where it is vivid, so stone stays stone.
// What is dark or glows does not pale, so that a white animal
// keeps its eyes and hooves.
vec3 coated(vec4 colour, vec3 tint, float dye, float pallor)
{
    const vec3 CREAM = vec3(1.0, 0.97, 0.89);
    const float BLEACHING = 1.45;
    float brightest = max(colour.r, max(colour.g, colour.b));
    float vividness = 1.0 - min(colour.r, min(colour.g, colour.b)) / (brightest + 0.001);
    float dyed = dye * clamp(3.0 * vividness - 0.3, 0.6, 1.0);
    vec3 paint = mix(colour.rgb * mix(tint, vec3(1.0), dye), brightest * BLEACHING * tint, dyed) + 0.2 * dye * colour.a;
    return mix(paint, CREAM, pallor * clamp(2.0 * brightest - 0.3, 0.0, 1.0 - colour.a));
}

// Shelter is from 0 under the open sky to 1 where no daylight comes. This is 0 on a porch, and 1 in
// any room.
float indoors(float shelter)
{
    return clamp((shelter - 0.2) * 8.0, 0.0, 1.0);
}

// Flames count for little in daylight.
float gloom(float shelter)
{
    return max(0.15 + 0.85 * darkness, indoors(shelter) * (0.45 + 0.5 * shelter));
}

// Of the first so many. One that is indoors does not light the outside, nor the other way round.
vec3 lamplight(vec3 position, vec3 normal, float shelter, int count)
{
    const float BRIGHTEST = 0.7;
    vec4 sum = vec4(0.0); // the light, and its strength
    for (int i = 0; i < count; i++) {
        vec4 position_and_reach = texelFetch(lamps, 2 * i);
        vec4 colour_and_shelter = texelFetch(lamps, 2 * i + 1);
        vec3 towards = position_and_reach.xyz - position;
        float far = length(towards) + 0.001;
        float left = max(1.0 - far / position_and_reach.w, 0.0);
        float alike = 1.0 - abs(indoors(shelter) - indoors(colour_and_shelter.a));
        sum += vec4(colour_and_shelter.rgb, 1.0) * alike * left * left * (0.8 + 0.2 * left) * (0.65 + 0.35 * dot(normal, towards) / far);
    }
    return sum.rgb * BRIGHTEST / max(sum.a, BRIGHTEST) * gloom(shelter);
}

// Of buildings' flames, as src/render/house/light_map.h has spread it.
vec3 firelight(float amount, float shelter)
{
    const vec3 FIRE = vec3(1.5, 0.92, 0.4);
    return FIRE * amount * (0.3 + 0.7 * amount) * flicker * gloom(shelter);
}

// What faces down has the sky's light only off the ground.
vec3 sky_share(float upness)
{
    const vec3 GROUND_BOUNCE = vec3(0.87, 0.74, 0.58);
    return mix(GROUND_BOUNCE, vec3(1.0), 0.5 + 0.5 * upness);
}

// Indoors it has come off the ground and the walls, and has some of the sun's warmth.
vec3 light_of_sky(vec3 normal, float shelter)
{
    const float DARKEST = 0.24;
    float open = 1.0 - shelter;
    vec3 sky = skylight * sky_share(normal.y);
    vec3 bounced = sunlight * min(4.0 * shelter, 1.0) * (0.42 + 0.1 * normal.y + 0.07 * normal.z);
    return (sky + bounced) * mix(DARKEST, 1.0, open * (0.4 + 0.6 * open));
}

// With no shadow map, shelter stands in for it.
float sun_share(float shelter)
{
#ifdef SHADOWS
    return min(5.0 * (1.0 - shelter), 1.0);
#else
    return max(1.0 - 4.0 * shelter, 0.0);
#endif
}

float sun_falling(float cosine)
{
    float facing = clamp(0.9 * cosine + 0.1, 0.0, 1.0);
    const float BOUNCED = 0.13; // off the ground, onto what faces away
    return mix(BOUNCED, 1.0, 0.5 * (facing + sqrt(facing))); // so that a low sun still gilds level ground
}

// What the shadows of clouds leave of the sun, as they drift over the land.
float cloud_gap(vec3 place)
{
    vec2 drift = place.xz - time * vec2(1.4, 0.7);
    float across = zigzag(0.011 * drift.x + 0.004 * drift.y);
    return 1.0 - 0.38 * smoothstep(0.55, 1.25, across + zigzag(0.013 * drift.y + 0.21 * across));
}

vec3 light_of_sun(vec3 place, vec3 normal)
{
    return sunlight * sun_falling(dot(normal, sun)) * cloud_gap(place);
}

// Bright colours roll off towards white instead of clipping. At night dim ones turn to silver.
vec3 tone_mapped(vec3 colour)
{
    const float KNEE = 0.7;
    float grey = dot(colour, vec3(0.3, 0.55, 0.15));
    colour = mix(colour, grey * vec3(0.72, 0.98, 1.36), darkness * clamp(1.0 - 4.0 * colour.r, 0.0, 0.55));
    vec3 over = max(colour - KNEE, 0.0);
    return min(colour, KNEE) + over / (1.0 + over * 2.2);
}

// Where a surface is in the shadow map, and in w how much of the shadow counts. It is looked up a little
// off the surface, so that it does not shade itself, and fades out at the map's edge.
vec4 shadow_place(vec3 position, vec3 normal)
{
    vec3 place = (world_to_shadow * vec4(position + 0.07 * normal + 0.06 * sun, 1.0)).xyz;
    return vec4(0.5 + 0.5 * place, (1.0 - smoothstep(0.8, 1.0, max(abs(place.x), abs(place.y)))) * step(place.z, 1.0));
}

vec3 horizon_colour(vec3 direction)
{
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    return mix(horizon, sunward_horizon, sunward * sunward);
}

float haze_at(float far)
{
    float share = min(far / haze_distance, 1.0);
    return share * (1.45 - 0.45 * share);
}

// `strength` is 1 for ordinary things, and less for what should show through the haze.
vec3 hazed(vec3 colour, vec3 position, float strength)
{
    vec3 offset = position - eye;
    float far = length(offset);
    return mix(colour, horizon_colour(offset / max(far, 0.001)), haze_at(far) * strength);
}
