layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is depth: 0.5 at the shore, and 1 where the bed is hidden
layout(location = 3) in uint murk; // out of 255
out vec4 shallows; // their colour, and in alpha how much they hide
out vec3 place;
out float depth;

void main()
{
    // The swell dies away before the mesh gets coarser or meets the open sea, so it opens no cracks.
    float swell = sin(0.55 * position.x + 1.1 * time) + sin(0.4 * position.z - 0.3 * position.x + 0.8 * time);
    float lift = (0.035 + 0.03 * gale) * swell * smoothstep(34.0, 20.0, distance(position.xz, eye.xz)) * step(colour.a, 0.99);
    place = position + vec3(0.0, lift, 0.0);
    depth = 2.0 * colour.a - 1.0 + lift / 3.5;
    shallows = vec4(colour.rgb, float(murk) / 255.0);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
