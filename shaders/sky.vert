layout(location = 0) in vec3 position; // a direction; on the sun's disc, an offset from its middle
layout(location = 1) in vec4 colour;   // alpha is 0 on the dome, 0.5 on a star and 1 on the disc
out vec4 shade;

void main()
{
    vec3 across = normalize(cross(sun, vec3(0.0, 1.0, 0.0)));
    bool is_disc = colour.a > 0.75;
    vec3 direction = is_disc ? sun + across * position.x + cross(across, sun) * position.y : position;

    float up = max(direction.y, 0.0);
    vec3 sky = mix(horizon_colour(direction), zenith, 1.0 - pow(1.0 - min(up, 1.0), 3.2));
    float glare = pow(clamp(dot(direction, sun), 0.0, 1.0), 14.0);
    sky = mix(sky, sunward_horizon, 0.7 * glare);
    float shine = is_disc ? smoothstep(-0.04, 0.04, sun.y) : 2.0 * colour.a * darkness * darkness;
    shade = vec4(mix(sky, colour.rgb, shine * (1.0 - overcast)), 1.0);

    // Just short of the far plane, behind everything else.
    vec4 clip = world_to_clip * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy, clip.w * 0.9999999, clip.w);
    if (!is_disc && colour.a > 0.25 && darkness == 0.0)
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
