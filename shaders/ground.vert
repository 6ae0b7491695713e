layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in vec3 normal;
out vec4 shade;

void main()
{
    shade = vec4(hazed(lit(colour.rgb, position, normal), position, 1.0), 1.0);
    gl_Position = world_to_clip * vec4(position, 1.0);
}
