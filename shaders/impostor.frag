flat in vec4 texels_per_pixel;
flat in vec4 texel_at_corner_and_pitch;
flat in vec4 bounds;
flat in vec4 tint_and_dye;
flat in vec4 dim_and_pallor;
flat in vec4 sunward_and_share;
flat in vec4 haze_and_flash;
uniform sampler2D billboards; // see src/render/impostor/billboard.h
out vec4 pixel;

const float NORMAL_STEPS = 15.0;

vec3 normal_in(float alpha)
{
    float code = alpha * 255.0 - 1.0;
    float row = floor((code + 0.5) / NORMAL_STEPS);
    vec2 tilt = vec2(code - NORMAL_STEPS * row, row) * (2.0 / (NORMAL_STEPS - 1.0)) - 1.0;
    return vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
}

void main()
{
    vec2 place = texel_at_corner_and_pitch.xy + mat2(texels_per_pixel.xy, texels_per_pixel.zw) * gl_FragCoord.xy;
    vec2 inside = clamp(place, bounds.xy, bounds.zw - 0.001);
    vec4 texel = texelFetch(billboards, ivec2(inside), 0);
    if (texel.a == 0.0 || inside != place)
        discard;
    float glow = step(0.99, texel.a);
    vec3 normal = normal_in(texel.a);
    vec3 paint = coated(vec4(texel.rgb, glow), tint_and_dye.rgb, tint_and_dye.a, dim_and_pallor.a);
    vec3 light = dim_and_pallor.rgb * sky_share(dot(normal.yz, texel_at_corner_and_pitch.zw)) +
                 sunlight * sun_falling(dot(normal, sunward_and_share.xyz)) * sunward_and_share.w;
    vec3 seen = mix(tone_mapped(paint * light), paint, glow) * haze_and_flash.a + haze_and_flash.rgb;
    pixel = vec4(mix(seen, paint, GLOW_THROUGH_HAZE * glow), 1.0);
}
