layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in ivec4 normal_and_tag;
out vec4 shade;

// It is drawn this much nearer than it is, along the line of sight, to show over what it replaces.
const float NEARER = 0.12;
const vec3 TOWARDS_LIGHT = vec3(0.3, 0.75, 0.55);

void main()
{
    float far = distance(position, eye);
    vec3 place = mix(position, eye, min(NEARER / far, 0.5));
    float light = (0.8 + 0.2 * dot(normal_of(normal_and_tag), TOWARDS_LIGHT)) * (1.0 - 0.3 * darkness);
    shade = vec4(colour.rgb * light, 1.0);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
