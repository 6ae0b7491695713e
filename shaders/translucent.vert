layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;
layout(location = 2) in ivec4 normal_and_sort;
out vec4 shade; // multiplied by its opacity

// TranslucentSort, in src/render/effects/translucent.h.
const int MARK = 0, LIT = 1, GLOWING = 2, LIGHT = 3;

void main()
{
    int sort = tag_of(normal_and_sort);
    vec3 paint = colour.rgb;
    if (sort == LIT)
        paint = tone_mapped(paint * (skylight + 0.75 * sunlight + lamplight(position, vec3(0.0), 0.0, all_lamps)));
    float haze = sort == MARK ? 0.0 : haze_at(distance(position, eye));
    float opacity = colour.a * (1.0 - haze * haze);
    shade = vec4(paint * opacity, sort == LIGHT ? 0.0 : opacity);
    // A mark is drawn a little nearer than it is, so that bumps in the ground do not swallow it.
    gl_Position = world_to_clip * vec4(mix(position, eye, sort == MARK ? 0.03 : 0.0), 1.0);
}
