layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
out vec4 shade;

void main()
{
    // Drawn a little nearer than it is, so that bumps in the ground do not swallow it.
    shade = colour;
    gl_Position = world_to_clip * vec4(mix(position, eye, 0.03), 1.0);
}
