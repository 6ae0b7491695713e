layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is depth: 0.5 at the shore, and 1 where the bed is hidden
out vec3 place;
out float depth;

void main()
{
    place = position;
    depth = 2.0 * colour.a - 1.0;
    gl_Position = world_to_clip * vec4(position, 1.0);
}
