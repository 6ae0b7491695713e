layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is glow
layout(location = 2) in vec3 normal;
layout(location = 3) in uint bone;
layout(location = 4) in int first_bone;
layout(location = 5) in vec4 tint; // alpha is a flash
uniform samplerBuffer bones;       // three rows of a matrix for each
out vec4 shade;

void main()
{
    int row = 3 * (first_bone + int(bone));
    mat3x4 rows = mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
    vec3 place = vec4(position, 1.0) * rows;
    vec3 facing = normalize(vec4(normal, 0.0) * rows);
    vec3 paint = colour.rgb * tint.rgb;
    vec3 surface = mix(mix(lit(paint, place, facing), paint, colour.a), tint.rgb, tint.a);
    shade = vec4(hazed(surface, place, 1.0 - 0.7 * colour.a), 1.0);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
