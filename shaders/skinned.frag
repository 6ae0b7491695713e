in vec2 in_picture;
in vec4 own_colour;
uniform sampler2D picture; // its colours are multiplied by its alpha
uniform vec2 cutoff_and_glow;
#ifndef CASTER
flat in vec4 tint_and_dye;
in vec3 sun_and_upness;
flat in vec4 dim_and_pallor;
flat in vec4 haze_and_flash;
out vec4 pixel;
#endif
#ifdef SHADOWS
in vec4 in_shadow_map;
uniform sampler2DShadow shadow_map;
#endif

void main()
{
    vec4 texel = texture(picture, in_picture);
    if (texel.a * own_colour.a < cutoff_and_glow.x)
        discard;
#ifndef CASTER
    float glow = cutoff_and_glow.y;
    // With multisampling a pixel's middle may lie outside a thin triangle, and these far out of range.
    vec2 lit = clamp(gl_FrontFacing ? sun_and_upness.xz : vec2(sun_and_upness.y, -sun_and_upness.z), -1.0, 1.0);
#ifdef SHADOWS
    lit.x *= 1.0 - in_shadow_map.w * (1.0 - textureLod(shadow_map, in_shadow_map.xyz, 0.0));
#endif
    vec3 colour = clamp(own_colour.rgb, 0.0, 1.0) * texel.rgb * (1.0 / max(texel.a, 0.004));
    vec3 paint = coated(vec4(colour, glow), tint_and_dye.rgb, tint_and_dye.a, dim_and_pallor.a);
    vec3 light = dim_and_pallor.rgb * sky_share(lit.y) + sunlight * lit.x;
    pixel = vec4(mix(tone_mapped(paint * light), paint, glow) * haze_and_flash.a + haze_and_flash.rgb, 1.0);
#endif
}
