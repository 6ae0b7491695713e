#include "render/particles.h"

#include <cglm/struct/euler.h>

#include "render/animate.h"

#define FALLING_TIME 1.5f
#define LYING_TIME 0.8f

void particles_free(Particles *particles)
{
    ARRAY_FREE(particles->live);
    ARRAY_FREE(particles->felled);
}

static vec3s any_direction(Random *random)
{
    const float yaw = random_between(random, 0, 360);
    return view_direction(yaw, random_between(random, -20, 80));
}

void particles_spray(Particles *particles, Spray kind, vec3s centre, float radius)
{
    Random *random = &particles->random;
    for (int i = 0; i < kind.count && particles->live.count < MOST_PARTICLES; i++) {
        const vec3s direction = any_direction(random);
        const float vigour = random_between(random, 0.5f, 1.3f);
        const Colour colour =
            colour_scale(rgba(kind.colour, 0), random_between(random, 0.8f, 1.1f));
        ARRAY_PUSH(particles->live,
                   (Particle){.position = glms_vec3_add(centre, glms_vec3_scale(direction, radius)),
                              .velocity = glms_vec3_scale(direction, kind.speed * vigour),
                              .life = kind.life * (1.8f - vigour),
                              .size = kind.size * (1.8f - vigour),
                              .weight = kind.weight,
                              .colour = colour,
                              .shape = kind.shape});
    }
}

void particles_update(Particles *particles, float seconds)
{
    int kept = 0;
    ARRAY_EACH (Particle, particle, particles->live) {
        particle->age += seconds;
        particle->velocity.y -= particle->weight * seconds;
        particle->position =
            glms_vec3_add(particle->position, glms_vec3_scale(particle->velocity, seconds));
        if (particle->age < particle->life)
            particles->live.items[kept++] = *particle;
    }
    particles->live.count = kept;
    kept = 0;
    ARRAY_EACH (Felled, tree, particles->felled) {
        tree->age += seconds;
        if (tree->age < FALLING_TIME + LYING_TIME)
            particles->felled.items[kept++] = *tree;
    }
    particles->felled.count = kept;
}

// It tips slowly, then fast, and sinks away where it lies.
static void add_felled(const Felled *tree, Figures *figures, const Config *config)
{
    const Kind *kind = config_kind(config, tree->kind);
    Figure *figure = figures_for_kind(figures, kind);
    const float fallen = min_float(tree->age / FALLING_TIME, 1);
    const float left = 1 - smooth_step(FALLING_TIME, FALLING_TIME + LYING_TIME, tree->age);
    mat4s matrix = glms_rotate(glms_translate_make(tree->position),
                               glm_rad(82 * fallen * square(fallen) + 4 * fallen),
                               VEC3(tree->away.z, 0, -tree->away.x));
    matrix =
        glms_scale(glms_rotate_y(matrix, glm_rad(-tree->yaw)),
                   glms_vec3_scale(animate_stretch(kind, &figure->model), 0.01f + 0.85f * left));
    figures_add_rigid(figures, figure, matrix, rgba(kind->tint, 0));
}

static mat4s placement_of(const Particle *particle, const View *view)
{
    const float share = particle->age / particle->life;
    const mat4s unturned = glms_translate_make(particle->position);
    if (particle->shape == SPECK_RIPPLE)
        return glms_scale_uni(unturned, particle->size * sqrtf(share));
    if (particle->shape == SPECK_HEART)
        return glms_scale_uni(view_facing(view, particle->position),
                              particle->size * min_float(2 * sine(180 * share), 1));
    // Rubble keeps its size until it is down.
    const float gone =
        particle->shape == SPECK_RUBBLE ? smooth_step(0.85f, 1, share) : square(share);
    const float tumble = 9 * particle->age + 40 * particle->life;
    // A speck that flies past the eye must not fill the picture.
    const float most = particle->shape <= SPECK_SPARK
                           ? 0.02f * glms_vec3_distance(particle->position, view->eye)
                           : INFINITY;
    return glms_scale_uni(glms_mat4_mul(unturned, glms_euler_yxz(VEC3(tumble, 0.7f * tumble, 0))),
                          min_float(particle->size, most) * (1 - gone));
}

void particles_add(const Particles *particles, Figures *figures, const View *view,
                   const Houses *houses)
{
    static const char *const models[SPECK_COUNT] = {"chip",     "spark",  "puff",
                                                    "fondness", "ripple", "rubble"};
    Figure *shapes[SPECK_COUNT];
    for (Speck shape = 0; shape < SPECK_COUNT; shape++)
        shapes[shape] = figures_find(figures, models[shape]);
    ARRAY_EACH (const Felled, tree, particles->felled)
        add_felled(tree, figures, view->world->config);
    // A ripple glows, or it would be darker than the water. So it has to be dimmed at night.
    const float ripple_light = 1 - 0.65f * darkness(view->world->time);
    ARRAY_EACH (const Particle, particle, particles->live) {
        figures->lighting = houses_light_at(houses, view->world, particle->position);
        figures_add_rigid(
            figures, shapes[particle->shape], placement_of(particle, view),
            colour_scale(particle->colour, particle->shape == SPECK_RIPPLE ? ripple_light : 1));
    }
    figures->lighting = (Lighting){0};
}
