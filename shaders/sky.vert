layout(location = 0) in vec3 position; // a direction; on the sun or the moon, an offset from its middle
layout(location = 1) in vec4 colour;
layout(location = 2) in ivec4 normal_and_part;
out vec4 shade;

// SkyPart, in src/render/sky/sky.h.
const int DOME = 0, RAIN_CLOUD = 1, STARS = 2;

vec3 sky_colour(vec3 direction)
{
    vec3 sky = mix(horizon_colour(direction), zenith, 1.0 - pow(1.0 - clamp(direction.y, 0.0, 0.999), 3.2));
    return mix(sky, sunward_horizon, (0.7 - 0.6 * max(sun.y, 0.0)) * pow(clamp(dot(direction, sun), 0.001, 1.0), 7.0));
}

// It wheels and churns, and at the horizon is lost in the same haze as the land.
vec3 clouded(vec3 sky, vec3 direction)
{
    float thinness = mix(colour.r, colour.g, smoothstep(-1.0, 1.0, zigzag(0.02 * time + 0.3 * position.x)));
    vec3 cloud = mix(zenith * (0.72 - 0.3 * gale), horizon * 1.55, thinness);
    return mix(sky, cloud, min(1.6 * rain, 1.0) * smoothstep(0.02, 0.32, direction.y));
}

void main()
{
    int part = tag_of(normal_and_part);
    vec3 across = normalize(cross(sun, vec3(0.0, 1.0, 0.0)));
    vec3 direction = part > STARS ? sun + across * position.x + cross(across, sun) * position.y : position;
    if (part == RAIN_CLOUD)
        direction.xz = cos(0.02 * time) * position.xz + sin(0.02 * time) * vec2(-position.z, position.x);
    // It reaches only as far below the horizon as the land and the sea leave bare.
    if (part < STARS)
        direction.y = max(direction.y, -0.01 - (eye.y - water_level) / haze_distance);
    float twinkle = 0.8 + 0.2 * zigzag(0.7 * time + 40.0 * colour.a);
    float shine = part == STARS ? darkness * darkness * twinkle : smoothstep(-0.04, 0.04, sun.y);
    shade = part < STARS ? vec4(sky_colour(direction), 1.0) : vec4(colour.rgb, colour.a * shine * (1.0 - overcast));
    if (part == RAIN_CLOUD)
        shade.rgb = clouded(shade.rgb, direction);

    // Just short of the far plane, behind everything else.
    vec4 clip = world_to_clip * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy, clip.w * 0.999999, clip.w);
}
