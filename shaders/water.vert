layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour; // alpha is depth: 0.5 at the shore, and 1 where the bed is hidden
layout(location = 2) in ivec4 normal_and_murk; // out of 255
out vec4 calm; // as it would look with no ripples
out vec4 foam; // its colour, and how much of it there may be
out vec4 place_depth_and_clarity; // how much of the ripples distance and haze leave
out vec2 glare; // how nearly it mirrors the sun, and how much of that comes through

const vec3 DEEP = vec3(0.09, 0.40, 0.60);
const vec3 FOAM = vec3(0.97, 0.98, 0.95);
const float OPAQUE_DEPTH = 3.5;
const float RIPPLE_DISTANCE = 32.0; // as in src/render/ground/landscape.c

void main()
{
    // The surface stays level, or squares of two sizes would part. The swell only runs up and down the shore.
    vec3 place = position;
    float swell = sin(0.55 * position.x + 1.1 * time) + sin(0.4 * position.z - 0.3 * position.x + 0.8 * time);
    float depth = 2.0 * colour.a - 1.0 + (0.015 + 0.03 * gale) * swell / OPAQUE_DEPTH;
    float murk = float(tag_of(normal_and_murk)) / 255.0;

    float far = distance(place, eye) + 0.001;
    vec3 mirrored = (place - eye) / far * vec3(1.0, -1.0, 1.0);
    float grazing = pow(1.001 - min(abs(mirrored.y), 1.0), 4.0);
    vec3 light = min(skylight + 0.75 * sunlight * cloud_gap(place), 1.0) +
                 0.6 * lamplight(place, vec3(0.0, 1.0, 0.0), 0.0, all_lamps);
    vec3 body = light * mix(colour.rgb, DEEP, clamp(depth * 1.2, 0.0, 1.0) * (1.0 - murk));
    body = mix(body, mix(horizon_colour(mirrored), zenith, 0.3), 0.55 * grazing * grazing + 0.3 * overcast);
    float opacity = min(0.42 + 0.6 * (depth + murk) + 0.3 * grazing, 1.0);
    // From below, the sky shows only through a window overhead.
    if (eye.y < water_level) {
        body = light * mix(colour.rgb, FOAM, smoothstep(0.35, 0.9, -mirrored.y));
        opacity = 0.85;
    }

    float clear = 1.0 - haze_at(far);
    calm = vec4(hazed(body, place, 1.0), opacity);
    foam = vec4(hazed(FOAM * light, place, 1.0), clamp(1.0 - 1.3 * murk, 0.0, 0.9));
    place_depth_and_clarity = vec4(place.xz, depth * OPAQUE_DEPTH, clear * light.g * max(1.0 - distance(place.xz, eye.xz) / RIPPLE_DISTANCE, 0.0));
    glare = vec2(dot(mirrored, sun), (1.0 - overcast) * clear);
    gl_Position = world_to_clip * vec4(place, 1.0);
}
