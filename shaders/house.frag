SHADING in vec4 shade;
in vec2 course_and_contrast;
out vec4 pixel;
#ifdef SHADOWS
SHADING in vec3 shade_in_shadow;
in vec4 in_shadow_map;
uniform sampler2DShadow shadow_map;
#endif

void main()
{
    vec3 seen = shade.rgb;
#ifdef SHADOWS
    seen = mix(seen, shade_in_shadow, in_shadow_map.w * (1.0 - texture(shadow_map, in_shadow_map.xyz)));
#endif
    // Each course is darkest at its joints, and a little lighter or darker than the next.
    float course = course_and_contrast.x;
    float from_middle = 2.0 * fract(course) - 1.0;
    float relief = 0.33 - from_middle * from_middle + 0.5 * (fract(0.618 * floor(course)) - 0.5);
    pixel = vec4(seen * (1.0 + course_and_contrast.y * relief), 1.0);
}
