layout(location = 0) in vec3 position; // a direction; on the sun or the moon, an offset from its middle
layout(location = 1) in vec4 colour;
layout(location = 2) in ivec4 normal_and_part;
out vec4 shade;

// SkyPart, in src/render/sky.h.
const int DOME = 0, STARS = 1;

vec3 sky_colour(vec3 direction)
{
    vec3 sky = mix(horizon_colour(direction), zenith, 1.0 - pow(1.0 - clamp(direction.y, 0.0, 0.999), 3.2));
    return mix(sky, sunward_horizon, (0.7 - 0.6 * max(sun.y, 0.0)) * pow(clamp(dot(direction, sun), 0.001, 1.0), 7.0));
}

void main()
{
    int part = tag_of(normal_and_part);
    vec3 across = normalize(cross(sun, vec3(0.0, 1.0, 0.0)));
    vec3 direction = part > STARS ? sun + across * position.x + cross(across, sun) * position.y : position;
    // It reaches only as far below the horizon as the land and the sea leave bare.
    if (part == DOME)
        direction.y = max(direction.y, -0.01 - (eye.y - water_level) / haze_distance);
    float twinkle = 0.8 + 0.2 * zigzag(0.7 * time + 40.0 * colour.a);
    float shine = part == STARS ? darkness * darkness * twinkle : smoothstep(-0.04, 0.04, sun.y);
    shade = part == DOME ? vec4(sky_colour(direction), 1.0) : vec4(colour.rgb, colour.a * shine * (1.0 - overcast));

    // Just short of the far plane, behind everything else.
    vec4 clip = world_to_clip * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy, clip.w * 0.999999, clip.w);
}
