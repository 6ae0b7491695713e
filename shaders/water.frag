in vec4 calm;
in vec4 foam;
in vec4 place_depth_and_clarity;
in vec2 glare;
out vec4 pixel;

const float SHORE_DEPTH = 0.06;

#ifdef DISTANT
// Far off and away from the sun's path, nothing is left of the ripples.
void main()
{
    pixel = mix(calm, vec4(foam.rgb, 1.0), foam.a * step(place_depth_and_clarity.z, SHORE_DEPTH));
}
#else
// A zigzag with its corners rounded.
float undulation(float phase)
{
    float height = zigzag(phase);
    return height * (1.5 - 0.5 * height * height);
}

// A rim along the shore, and lines that roll in towards it. Each frays into lace behind its crest.
float foam_at(float depth, float wave, float lace, float clarity)
{
    const float BREAKING_DEPTH = 0.75;
    float shoal = max(1.0 - depth / BREAKING_DEPTH, 0.0);
    float behind_crest = fract(2.2 * depth + 0.22 * time + 0.1 * wave);
    float rim = 1.6 - depth / (SHORE_DEPTH + 0.02 * wave);
    float roller = min(4.0 * clarity, 1.0) * shoal * (1.0 - 3.0 * behind_crest);
    float whitecap = gale * clarity * (wave - 0.8);
    return clamp(3.0 * (max(min(rim, 0.8), max(roller, whitecap)) - 0.2 - 0.55 * clarity * abs(lace)), 0.0, 1.0);
}

void main()
{
    vec2 place = place_depth_and_clarity.xy;
    float clarity = place_depth_and_clarity.w;
    float swell = undulation(place.x * 0.13 + place.y * 0.07 + time * 0.12);
    float wave = undulation(place.y * 0.31 - place.x * 0.09 + swell * 0.3 - time * 0.2) + 0.6 * swell;
    float chop = undulation(place.x * 0.83 + place.y * 0.47 + wave * 0.45 + time * 0.3);
    float lace = chop + undulation(place.y * 1.23 - place.x * 0.59 + chop * 0.17 - time * 0.37);
    float glint = clamp(26.0 * (glare.x - 0.966 + 0.012 * lace * (0.4 + clarity)), 0.0, 1.0);
    // Slopes that face the eye show the depths, and the others the sky.
    vec3 colour = mix(calm.rgb, mix(horizon, zenith, 0.55), clarity * (0.2 + 0.08 * wave + 0.05 * lace));
    colour += clarity * (0.022 * (wave + lace) + 0.14 * max(lace + 0.4 * wave - 1.5, 0.0)) + sunlight * (glare.y * glint * glint);
    pixel = mix(vec4(colour, calm.a), vec4(foam.rgb, 1.0), foam.a * foam_at(place_depth_and_clarity.z, wave, lace, clarity));
}
#endif
