#include "render/particles.h"

enum { MOST_PARTICLES = 400 };

#define FURTHEST_SEEN 40.0f

typedef struct Spray {
    int count;
    float speed, size, life, weight;
    uint32_t colour;
    bool glows;
} Spray;

static const Spray sprays[DEBRIS_COUNT] = {
    [DEBRIS_CHIPS] = {9, 3, 0.045f, 0.7f, 14, 0xB8B0A4, false},
    [DEBRIS_SPARKS] = {14, 5, 0.025f, 0.35f, 9, 0xFFD060, true},
    [DEBRIS_LEAVES] = {8, 1.6f, 0.045f, 0.9f, 2.5f, 0x8CC24A, false},
    [DEBRIS_DUST] = {7, 1.4f, 0.05f, 0.45f, 2, 0xD8C4A0, false},
};

void particles_free(Particles *particles)
{
    ARRAY_FREE(particles->live);
}

static vec3s any_direction(Random *random)
{
    const float yaw = random_between(random, 0, 360);
    return view_direction(yaw, random_between(random, -20, 80));
}

static void spray(Particles *particles, Spray kind, vec3s centre, float radius)
{
    Random *random = &particles->random;
    for (int i = 0; i < kind.count && particles->live.count < MOST_PARTICLES; i++) {
        const vec3s direction = any_direction(random);
        const float vigour = random_between(random, 0.5f, 1.3f);
        const Colour colour =
            colour_scale(rgba(kind.colour, 0), random_between(random, 0.8f, 1.1f));
        ARRAY_PUSH(particles->live,
                   (Particle){glms_vec3_add(centre, glms_vec3_scale(direction, radius)),
                              glms_vec3_scale(direction, kind.speed * vigour), 0,
                              kind.life * (1.8f - vigour), kind.size * (1.8f - vigour), kind.weight,
                              colour, kind.glows});
    }
}

// What a prop bursts into is what its tag gives when struck, only bigger.
static void burst(Particles *particles, const World *world, const Event *event)
{
    const Kind *kind = config_kind(world->config, event->kind);
    const Hit *hit = config_hit(world->config, GET(world, Player, world->player)->tool, kind->tag);
    if (kind->role != ROLE_PROP || !hit)
        return;
    Spray big = sprays[hit->debris];
    big.count *= 3;
    big.size *= 1 + 3 * kind->radius;
    spray(particles, big, raised(event->position, min_float(kind->height / 2, 1.2f)),
          kind->radius * 0.6f);
}

void particles_update(Particles *particles, const View *view, float seconds)
{
    const World *world = view->world;
    for (const Event *event; (event = events_next(&world->events, &particles->cursor));) {
        if (glms_vec3_distance(event->position, view->eye) > FURTHEST_SEEN)
            continue;
        if (event->type == EVENT_HIT || event->type == EVENT_IMPACT)
            spray(particles, sprays[event->hit.debris], event->position, 0.03f);
        else if (event->type == EVENT_DEATH)
            burst(particles, world, event);
    }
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
}

void particles_add(const Particles *particles, Figures *figures)
{
    Figure *chip = figures_find(figures, "chip");
    Figure *spark = figures_find(figures, "spark");
    ARRAY_EACH (const Particle, particle, particles->live) {
        const float tumble = 9 * particle->age + 40 * particle->life;
        mat4s matrix = glms_mat4_mul(glms_translate_make(particle->position),
                                     glms_euler_yxz(VEC3(tumble, 0.7f * tumble, 0)));
        matrix =
            glms_scale_uni(matrix, particle->size * (1 - square(particle->age / particle->life)));
        figures_add_rigid(figures, particle->glows ? spark : chip, matrix, particle->colour);
    }
}
