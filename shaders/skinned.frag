in vec2 in_picture;
in vec4 own_colour;
uniform sampler2D picture; // its colours are multiplied by its alpha
uniform vec2 cutoff_and_glow;
#ifndef CASTER
flat in vec4 tint_and_dye;
in vec4 facing_and_sun;
in vec4 dim_and_pallor;
in vec4 veil;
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
    float sunny = facing_and_sun.w;
#ifdef SHADOWS
    sunny *= 1.0 - in_shadow_map.w * (1.0 - textureLod(shadow_map, in_shadow_map.xyz, 0.0));
#endif
    vec3 normal = gl_FrontFacing ? facing_and_sun.xyz : -facing_and_sun.xyz;
    // With multisampling a pixel's middle may lie outside a thin triangle, and these far out of range.
    normal = clamp(normal, -1.0, 1.0);
    vec3 colour = clamp(own_colour.rgb, 0.0, 1.0) * texel.rgb / max(texel.a, 0.004);
    vec3 paint = coated(vec4(colour, glow), tint_and_dye.rgb, tint_and_dye.a, dim_and_pallor.a);
    vec3 light = dim_and_pallor.rgb * sky_share(normal.y) + sunlight * sun_falling(dot(normal, sun)) * sunny;
    pixel = vec4(mix(tone_mapped(paint * light), paint, glow) * veil.a + veil.rgb, 1.0);
#endif
}
