in vec4 calm;
in vec4 foam;
in vec4 place_depth_and_clarity;
in vec2 glare;
out vec4 pixel;

const float SHORE_DEPTH = 0.06;

// A rim along the shore, and lines that roll in towards it and thicken as they come.
float foam_at(float depth, float wave, float clarity)
{
    const float BREAKING_DEPTH = 0.75;
    float shoal = 1.0 - depth / BREAKING_DEPTH;
    float crest = fract(2.2 * depth + 0.22 * time + 0.1 * wave);
    return max(step(depth, SHORE_DEPTH + 0.025 * wave), min(4.0 * clarity, 1.0) * shoal * step(crest, (0.24 + 0.1 * wave) * shoal));
}

#ifdef DISTANT
// Far off and away from the sun's path, nothing is left of the ripples.
void main()
{
    pixel = mix(calm, vec4(foam.rgb, 1.0), foam.a * step(place_depth_and_clarity.z, SHORE_DEPTH));
}
#else
void main()
{
    vec2 place = place_depth_and_clarity.xy;
    float clarity = place_depth_and_clarity.w;
    float swell = zigzag(place.x * 0.13 + place.y * 0.07 + time * 0.12);
    float wave = zigzag(place.y * 0.31 - place.x * 0.09 + swell * 0.3 - time * 0.2) + 0.6 * swell;
    float chop = zigzag(place.x * 0.83 + place.y * 0.47 + wave * 0.6 + time * 0.3) * (wave + 0.3 * swell);
    float glint = clamp(26.0 * (glare.x - 0.966 + 0.02 * chop * (0.4 + clarity)), 0.0, 1.0);
    vec3 colour = calm.rgb + clarity * (0.03 * wave + 0.1 * max(1.0 - 5.0 * abs(chop - 0.6), 0.0)) + sunlight * (glare.y * glint * glint);
    pixel = mix(vec4(colour, calm.a), vec4(foam.rgb, 1.0), foam.a * foam_at(place_depth_and_clarity.z, wave + 0.5 * chop, clarity));
}
#endif
