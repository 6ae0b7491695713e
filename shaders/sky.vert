layout(location = 0) in vec3 direction;
layout(location = 1) in vec4 colour; // opaque on the sun's disc, and clear elsewhere
out vec4 shade;

void main()
{
    float up = max(direction.y, 0.0);
    vec3 sky = mix(horizon_colour(direction), ZENITH, 1.0 - pow(1.0 - up, 3.2));
    float glare = pow(max(dot(direction, sun), 0.0), 14.0);
    sky = mix(sky, SUNWARD_HORIZON, 0.7 * glare);
    shade = vec4(mix(sky, colour.rgb, colour.a), 1.0);
    // Just short of the far plane, behind everything else.
    vec4 clip = world_to_clip * vec4(direction, 0.0);
    gl_Position = vec4(clip.xy, clip.w * 0.9999999, clip.w);
}
