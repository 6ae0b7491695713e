// Put in front of every shader: the frame's constants, and the light and air that all things share.
// Light and haze are worked out at vertices, so that a pixel costs a software renderer next to nothing.

layout(std140) uniform Scene {
    mat4 world_to_clip;
    vec3 eye;
    float time;
    vec3 sun; // towards it
    float haze_distance;
};

const vec3 SUNLIGHT = vec3(0.62, 0.53, 0.38);
const vec3 SKYLIGHT = vec3(0.60, 0.66, 0.76);
const vec3 GROUND_LIGHT = vec3(0.52, 0.49, 0.44);
const vec3 HORIZON = vec3(0.84, 0.89, 0.90);
const vec3 SUNWARD_HORIZON = vec3(1.00, 0.93, 0.80);
const vec3 ZENITH = vec3(0.27, 0.54, 0.86);

vec3 lit(vec3 colour, vec3 normal)
{
    vec3 ambient = mix(GROUND_LIGHT, SKYLIGHT, 0.5 + 0.5 * normal.y);
    return colour * (ambient + SUNLIGHT * clamp(0.88 * dot(normal, sun) + 0.12, 0.0, 1.0));
}

vec3 horizon_colour(vec3 direction)
{
    float sunward = 0.5 + 0.5 * dot(direction, sun);
    return mix(HORIZON, SUNWARD_HORIZON, sunward * sunward);
}

// `strength` is 1 for ordinary things, and less for what should show through the haze.
vec3 hazed(vec3 colour, vec3 position, float strength)
{
    vec3 offset = position - eye;
    float far = length(offset);
    float share = min(far / haze_distance, 1.0);
    float haze = share * (1.45 - 0.45 * share);
    return mix(colour, horizon_colour(offset / max(far, 0.001)), haze * strength);
}
