in vec4 shallows;
in vec3 place;
in float depth;
out vec4 pixel;

const vec3 DEEP = vec3(0.10, 0.42, 0.60);
const vec3 FOAM = vec3(0.97, 0.98, 0.95);

// From -1 to 1 and back, far cheaper than a sine.
float ripple(float phase)
{
    return abs(fract(phase) * 4.0 - 2.0) - 1.0;
}

void main()
{
    float far = distance(place, eye);
    float swell = ripple(place.x * 0.13 + place.z * 0.07 + time * 0.12);
    float wave = ripple(place.z * 0.31 - place.x * 0.09 + swell * 0.3 - time * 0.2) + 0.6 * swell;
    vec3 colour = mix(shallows.rgb, DEEP, clamp(depth * 1.2, 0.0, 1.0) * (1.0 - shallows.a));
    colour += 0.03 * wave / (1.0 + far * 0.03);

    vec3 light = min(skylight + 0.75 * sunlight, 1.0);
    colour *= light;
    if (eye.y < place.y)
        colour = light * (shallows.rgb + 0.12 + 0.12 * wave);
    float grazing = 1.0 - min(abs(eye.y - place.y) / far, 1.0);
    grazing *= grazing;
    grazing *= grazing;
    vec3 mirrored = (place - eye) / far * vec3(1.0, -1.0, 1.0);
    colour = mix(colour, mix(horizon_colour(mirrored), zenith, 0.3), 0.55 * grazing * grazing);
    float chop = ripple(place.x * 0.83 + place.z * 0.47 + wave * 0.6 + time * 0.3) * wave;
    float glint = clamp(26.0 * (dot(mirrored, sun) - 0.966 + 0.02 * chop / (1.0 + far * 0.012)), 0.0, 1.0);
    colour += sunlight * (1.0 - overcast) * glint * glint;

    float foam = max(0.7 - shallows.a, 0.0) * step(depth, 0.018 + 0.008 * wave);
    float opacity = max(min(0.42 + 0.6 * (depth + shallows.a) + 0.3 * grazing, 1.0), foam);
    pixel = vec4(hazed(mix(colour, FOAM * light, foam), place, 1.0), opacity);
}
