#include "render/effects/particles.h"

#include <cglm/struct/euler.h>

#define BOUNCE 0.35f  // the share of its speed that a solid keeps
#define AIR_DRAG 2.2f // on a puff or a leaf, each second

void particles_free(Particles *particles)
{
    ARRAY_FREE(particles->live);
}

static vec3s any_direction(Random *random)
{
    const float yaw = random_between(random, 0, 360);
    return view_direction(yaw, random_between(random, -20, 80));
}

void particles_spray(Particles *particles, Spray spray, vec3s centre, float radius)
{
    Random *random = &particles->random;
    for (int i = 0; i < spray.count && particles->live.count < MOST_PARTICLES; i++) {
        const vec3s direction = any_direction(random);
        const float vigour = random_between(random, 0.5f, 1.3f);
        const Colour colour =
            colour_scale(rgba(spray.colour, 0), random_between(random, 0.8f, 1.1f));
        ARRAY_PUSH(particles->live,
                   (Particle){.position = glms_vec3_add(centre, glms_vec3_scale(direction, radius)),
                              .velocity = glms_vec3_scale(direction, spray.speed * vigour),
                              .life = spray.life * (1.8f - vigour),
                              .size = spray.size * (1.8f - vigour),
                              .weight = spray.weight,
                              .tumble = 40 * vigour,
                              .colour = colour,
                              .shape = spray.shape});
    }
}

// Larger facets are likelier, so that a tree sheds mostly leaves.
static const Vertex *any_facet(const Vertex *facets, int count, Random *random)
{
    const Vertex *largest = facets;
    float most = -1;
    for (int i = 0; i < 3; i++) {
        const Vertex *facet = facets + (ptrdiff_t)3 * random_below(random, count);
        const float area =
            glms_vec3_norm2(glms_vec3_cross(glms_vec3_sub(facet[1].position, facet[0].position),
                                            glms_vec3_sub(facet[2].position, facet[0].position)));
        largest = area > most ? facet : largest;
        most = max_float(most, area);
    }
    return largest;
}

void particles_shatter(Particles *particles, Spray spray, const Model *model, mat4s placement)
{
    const int first = particles->live.count;
    const int facets = (model->triangles[DETAIL_NEAR].count - model->crack_corners) / 3;
    if (facets == 0)
        return; // as of a tree that was cut above its top
    particles_spray(particles, spray, GLMS_VEC3_ZERO, 0);
    for (Particle *particle = particles->live.items + first;
         particle < particles->live.items + particles->live.count; particle++) {
        const Vertex *facet =
            any_facet(model->triangles[DETAIL_NEAR].items, facets, &particles->random);
        const vec3s middle = glms_vec3_lerp(glms_vec3_center(facet[0].position, facet[1].position),
                                            facet[2].position, 1.0f / 3);
        const vec3s outwards = glms_vec3_normalize(glms_mat4_mulv3(
            placement, VEC3(facet->normal[0], facet->normal[1], facet->normal[2]), 0));
        particle->position = glms_mat4_mulv3(placement, middle, 1);
        particle->velocity = glms_vec3_add(glms_vec3_scale(particle->velocity, 0.7f),
                                           glms_vec3_scale(outwards, 0.6f * spray.speed));
        particle->colour = colour_scale(facet->colour, 1.1f);
        particle->colour.alpha = 0;
    }
}

static void move(Particle *particle, const Terrain *terrain, float seconds)
{
    particle->age += seconds;
    particle->velocity.y -= particle->weight * seconds;
    if (particle->shape == PARTICLE_PUFF || particle->shape == PARTICLE_HAZE ||
        particle->shape == PARTICLE_LEAF)
        particle->velocity = glms_vec3_scale(particle->velocity, expf(-AIR_DRAG * seconds));
    particle->position =
        glms_vec3_add(particle->position, glms_vec3_scale(particle->velocity, seconds));
    particle->tumble += 3 * min_float(glms_vec3_norm(particle->velocity), 3) * seconds;
    if (particle->shape > PARTICLE_RUBBLE)
        return;
    const float floor =
        terrain_base_height(terrain, flat(particle->position)) + 0.4f * particle->size;
    if (particle->position.y < floor && particle->velocity.y < 0) {
        particle->position.y = floor;
        particle->velocity = glms_vec3_mul(particle->velocity, VEC3(0.5f, -BOUNCE, 0.5f));
    }
}

void particles_update(Particles *particles, const Terrain *terrain, float seconds)
{
    int kept = 0;
    ARRAY_EACH (Particle, particle, particles->live) {
        move(particle, terrain, seconds);
        if (particle->age < particle->life)
            particles->live.items[kept++] = *particle;
    }
    particles->live.count = kept;
}

// One that flies past the eye must not fill the picture.
static float size_seen(const Particle *particle, const View *view)
{
    const ParticleShape shape = particle->shape;
    const float most = shape == PARTICLE_LUMP || shape == PARTICLE_RUBBLE  ? 0.15f
                       : shape == PARTICLE_LEAF || shape == PARTICLE_SPRIG ? 0.04f
                                                                           : 0.02f;
    return min_float(particle->size, most * glms_vec3_distance(particle->position, view->eye));
}

static mat4s placement_of(const Particle *particle, const View *view)
{
    const float share = particle->age / particle->life;
    if (particle->shape == PARTICLE_HEART)
        return glms_scale_uni(view_facing(view, particle->position),
                              particle->size * min_float(2 * sine(180 * share), 1));
    return glms_scale_uni(
        glms_mat4_mul(glms_translate_make(particle->position),
                      glms_euler_yxz(VEC3(particle->tumble, 0.7f * particle->tumble, 0))),
        size_seen(particle, view) * smooth_step(1, 0.75f, share));
}

// It is drawn out along the way that it flies.
static void add_streak(Triangles *translucent, const View *view, const Particle *particle,
                       Colour colour)
{
    const float size = size_seen(particle, view) * (1 - 0.7f * particle->age / particle->life);
    const float speed = glms_vec3_norm(particle->velocity);
    const vec3s way = speed > 0 ? glms_vec3_divs(particle->velocity, speed) : GLMS_YUP;
    const Knot knots[] = {
        {glms_vec3_sub(particle->position, glms_vec3_scale(way, size * (1.2f + speed))), 0,
         colour_fade(colour, 0.3f)},
        {particle->position, 0.75f * size, colour},
        {glms_vec3_add(particle->position, glms_vec3_scale(way, size)), 0, colour}};
    translucent_add_strip(translucent, view, knots, COUNT_OF(knots),
                          particle->shape == PARTICLE_SPARK ? TRANSLUCENT_GLOWING
                                                            : TRANSLUCENT_LIT);
}

static void add_translucent(Triangles *translucent, const View *view, const Particle *particle)
{
    const float share = particle->age / particle->life;
    const Colour colour = colour_with_alpha(particle->colour, 1);
    const float opacity =
        particle->shape == PARTICLE_HAZE ? 0.5f * smooth_step(0, 0.2f, share) : 0.8f;
    if (particle->shape == PARTICLE_RIPPLE)
        translucent_add_ripple(translucent, particle->position,
                               particle->size * (0.25f + 0.75f * sqrtf(share)),
                               0.6f * square(1 - share));
    else if (particle->shape == PARTICLE_SPARK || particle->shape == PARTICLE_DROP)
        add_streak(translucent, view, particle, colour);
    else
        translucent_add_disc(
            translucent, view,
            (Disc){.centre = particle->position,
                   .radius = particle->size * (0.9f + 1.1f * sqrtf(share)),
                   .turn = glm_deg(particle->tumble) / 4,
                   .colour = colour_fade(colour, opacity * smooth_step(1, 0.1f, share)),
                   .rim = particle->shape == PARTICLE_HAZE ? 0 : 0.35f,
                   .sort =
                       particle->shape == PARTICLE_BLAZE ? TRANSLUCENT_GLOWING : TRANSLUCENT_LIT});
}

void particles_add(const Particles *particles, Figures *figures, Triangles *translucent,
                   const View *view, const Houses *houses)
{
    static const char *const models[] = {
        [PARTICLE_CHIP] = "chip",   [PARTICLE_LUMP] = "lump",     [PARTICLE_LEAF] = "leaf",
        [PARTICLE_SPRIG] = "sprig", [PARTICLE_RUBBLE] = "rubble", [PARTICLE_HEART] = "fondness"};
    Figure *solids[COUNT_OF(models)];
    for (int shape = 0; shape < COUNT_OF(models); shape++)
        solids[shape] = figures_find(figures, models[shape]);
    ARRAY_EACH (const Particle, particle, particles->live) {
        if (!view_sees(view, particle->position, 2 * particle->size))
            continue;
        if (particle->shape >= COUNT_OF(models)) {
            add_translucent(translucent, view, particle);
            continue;
        }
        figures->lighting = houses_light_at(houses, view->world, particle->position);
        figures_add_rigid(figures, solids[particle->shape], placement_of(particle, view),
                          particle->colour);
    }
    figures->lighting = (Lighting){0};
}
