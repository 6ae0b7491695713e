SHADING in vec4 shade;
out vec4 pixel;
#ifdef SHADOWS
SHADING in vec3 shade_in_shadow;
in vec4 in_shadow_map;
uniform sampler2DShadow shadow_map;
#endif

void main()
{
#ifdef SHADOWS
    float hidden = in_shadow_map.w * (1.0 - texture(shadow_map, in_shadow_map.xyz));
    pixel = vec4(mix(shade.rgb, shade_in_shadow, hidden), 1.0);
#else
    pixel = shade;
#endif
}
