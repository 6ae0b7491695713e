in vec2 atlas_place;
in vec4 shade;
uniform sampler2D atlas;
out vec4 pixel;

void main()
{
    pixel = vec4(shade.rgb, shade.a * texelFetch(atlas, ivec2(atlas_place), 0).r);
}
