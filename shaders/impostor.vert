// See ImpostorPoint in src/render/impostor/impostors.h.
layout(location = 0) in vec3 feet;
layout(location = 1) in vec3 texel_up;
layout(location = 2) in vec2 width_and_radius;
layout(location = 3) in vec4 crop;
layout(location = 4) in vec2 origin;
layout(location = 5) in vec4 tint; // alpha is a flash
layout(location = 6) in vec4 coat_and_lighting; // dye, pallor, shelter and lamplight
#ifdef SHADOWS
uniform sampler2DShadow shadow_map;
#endif
flat out vec4 texels_per_pixel; // a matrix
flat out vec4 texel_at_corner_and_pitch; // the pitch's cosine and sine
flat out vec4 bounds;
flat out vec4 tint_and_dye;
flat out vec4 dim_and_pallor;
flat out vec4 sunward_and_share; // as the billboard is seen
flat out vec4 haze_and_flash; // the colour that they add, and the share that they leave

// How far a point moves in the window, for a small step in the world.
vec2 pixels_for(vec3 offset, vec4 clip)
{
    vec4 moved = world_to_clip * vec4(offset, 0.0);
    return (moved.xy - clip.xy * moved.w / clip.w) / clip.w * 0.5 * window_size;
}

void place_point(vec3 right, vec3 up, vec3 towards_eye)
{
    vec4 clip = world_to_clip * vec4(feet, 1.0);
    vec2 foot = (0.5 + 0.5 * clip.xy / clip.w) * window_size;
    mat2 to_pixels = mat2(pixels_for(right, clip), pixels_for(up, clip));
    mat2 to_texels = inverse(to_pixels);
    texels_per_pixel = vec4(to_texels[0], to_texels[1]);
    texel_at_corner_and_pitch.xy = origin - to_texels * foot;
    bounds = crop;

    vec2 texels = crop.zw - crop.xy;
    vec2 sides = abs(to_pixels[0]) * texels.x + abs(to_pixels[1]) * texels.y;
    vec2 middle = foot + to_pixels * (0.5 * (crop.xy + crop.zw) - origin);
    gl_PointSize = max(sides.x, sides.y) + 0.5;
    // A point goes when its middle leaves the window, so that is kept inside. Its depth is that of
    // the front of the body, or the ground would hide its toes.
    vec4 front = world_to_clip * vec4(feet + towards_eye * width_and_radius.y, 1.0);
    gl_Position = vec4(clamp(2.0 * middle / window_size - 1.0, -0.999, 0.999), front.z / front.w, 1.0);
}

void main()
{
    vec3 heart = feet + vec3(0.0, width_and_radius.y, 0.0);
    vec3 towards_eye = normalize(eye - feet);
    vec3 right = normalize(vec3(towards_eye.z, 0.0, -towards_eye.x) + vec3(1e-5, 0.0, 0.0));
    vec3 up = cross(towards_eye, right);
    float texel_height = mix(width_and_radius.x, texel_up.y, up.y * up.y);
    place_point(right * width_and_radius.x, up * texel_height + right * dot(right, texel_up), towards_eye);
    texel_at_corner_and_pitch.zw = vec2(up.y, towards_eye.y);

    float shelter = coat_and_lighting.z;
    float sunny = sun_share(shelter) * cloud_gap(feet);
#ifdef SHADOWS
    vec4 in_map = shadow_place(heart + sun * 2.0 * width_and_radius.y, sun);
    sunny *= 1.0 - in_map.w * (1.0 - textureLod(shadow_map, in_map.xyz, 0.0));
#endif
    tint_and_dye = vec4(tint.rgb, coat_and_lighting.x);
    dim_and_pallor = vec4(light_of_sky(vec3(0.0, 1.0, 0.0), shelter) + lamplight(heart, towards_eye, shelter, all_lamps) +
                              firelight(0.85 * coat_and_lighting.w, shelter) * indoors(shelter),
                          coat_and_lighting.y);
    sunward_and_share = vec4(sun * mat3(right, up, towards_eye), sunny);
    haze_and_flash = vec4(hazed(tint.rgb * tint.a, heart, 1.0), (1.0 - tint.a) * (1.0 - haze_at(distance(heart, eye))));
}
