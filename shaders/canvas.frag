in vec2 atlas_place;
in vec4 shade;
uniform sampler2D atlas; // premultiplied
out vec4 pixel;

void main()
{
    pixel = shade * texture(atlas, atlas_place);
}
