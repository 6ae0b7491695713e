#include "render/effects/splashes.h"

#define SLOWEST_SPLASH 2.0f // metres a second, downwards
#define RIPPLE_TIME 1.1f    // between those round a body that is still
#define WAKE_SPACING 0.7f   // metres

static vec3s on_surface(const World *world, vec3s position)
{
    return at_height(flat(position), world->terrain->water_level + 0.06f);
}

static Spray ripples(int count, float radius)
{
    return (Spray){
        .count = count, .size = radius, .life = 0.9f + 0.5f * radius, .shape = PARTICLE_RIPPLE};
}

static Spray drops(int count, float speed)
{
    return (Spray){.count = count,
                   .speed = speed,
                   .size = 0.03f,
                   .life = 0.25f + 0.1f * speed,
                   .weight = 9,
                   .colour = 0xF0FAFF,
                   .shape = PARTICLE_DROP};
}

void splashes_add(Particles *particles, const World *world, vec3s position, float vigour)
{
    const vec3s surface = on_surface(world, position);
    particles_spray(particles, drops((int)(14 * vigour), 2.4f * sqrtf(vigour)), surface,
                    0.1f * vigour);
    particles_spray(particles, ripples(3, 0.7f * vigour), surface, 0);
    particles_spray(particles,
                    (Spray){.count = (int)(2 * vigour),
                            .speed = 1.2f,
                            .size = 0.09f * vigour,
                            .life = 0.5f,
                            .weight = 2,
                            .colour = 0xFFFFFF,
                            .shape = PARTICLE_PUFF},
                    surface, 0.1f * vigour);
}

static bool has_passed_multiple(float now, float advance, float period)
{
    return floorf(now / period) != floorf((now - advance) / period);
}

void splashes_follow(Particles *particles, const View *view, Entity body)
{
    const World *world = view->world;
    const vec3s position = view_position(view, body);
    const float depth = world->terrain->water_level - position.y;
    const Motion *motion = depth > 0.03f ? FIND(world, Motion, body) : NULL;
    if (!motion || view->seconds == 0 || !particles_have_room(particles))
        return;
    const Kind *kind = kind_of(world, body);
    const float fall = -motion->velocity.y;
    const float speed = vec2_length(flat(motion->velocity));
    const float clock = view->time + (float)(body.id % 16) / 8;
    if (fall > SLOWEST_SPLASH && depth <= 0.03f + 1.5f * fall * view->seconds)
        splashes_add(particles, world, position, clamp(1.3f * kind->radius * fall, 0.6f, 4));
    else if (depth > kind->height)
        return;
    if (speed > 0.3f &&
        has_passed_multiple(clock, view->seconds, WAKE_SPACING / max_float(roundf(speed), 1))) {
        const vec3s bow =
            on_surface(world, glms_vec3_add(position, glms_vec3_scale(motion->velocity, 0.2f)));
        particles_spray(particles, ripples(1, 0.6f + 2 * kind->radius), bow, 0);
        particles_spray(particles, drops((int)(1.5f * speed), 0.8f + 0.3f * speed), bow,
                        kind->radius);
    } else if (has_passed_multiple(clock, view->seconds, RIPPLE_TIME)) {
        particles_spray(particles, ripples(1, 0.5f + 2 * kind->radius), on_surface(world, position),
                        0);
    }
}
