layout(location = 0) in vec2 position; // from -1 to 1 across the window
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 colour;
uniform vec2 texel_size;
out vec2 atlas_place;
out vec4 shade;

void main()
{
    atlas_place = texel * texel_size;
    shade = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = vec4(position, 0.0, 1.0);
}
