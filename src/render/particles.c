#include "render/particles.h"

#include "render/animate.h"
#include "sim/read_creature.h"

enum { MOST_PARTICLES = 400 };

#define FURTHEST_SEEN 40.0f
#define NEAREST_TRAIL 2.0f
#define FALLING_TIME 1.5f
#define LYING_TIME 0.8f

typedef struct Spray {
    int count;
    float speed, size, life, weight;
    uint32_t colour;
    Speck shape;
} Spray;

static const Spray sprays[DEBRIS_COUNT] = {
    [DEBRIS_CHIPS] = {9, 3, 0.045f, 0.7f, 14, 0xB8B0A4, SPECK_CHIP},
    [DEBRIS_SPARKS] = {14, 5, 0.025f, 0.35f, 9, 0xFFD060, SPECK_SPARK},
    [DEBRIS_LEAVES] = {8, 1.6f, 0.045f, 0.9f, 2.5f, 0x8CC24A, SPECK_CHIP},
    [DEBRIS_DUST] = {7, 1.4f, 0.05f, 0.45f, 2, 0xD8C4A0, SPECK_CHIP},
};

static const Spray healing = {3, 0.3f, 0.05f, 0.8f, -2, 0x70F090, SPECK_SPARK};
static const Spray healing_ray = {1, 0.1f, 0.05f, 0.25f, 0, 0x70F090, SPECK_SPARK};
static const Spray trail = {1, 0.1f, 0.06f, 0.25f, 0, 0xFFF4D0, SPECK_PUFF};
static const Spray embers = {1, 0.5f, 0.07f, 0.5f, -1, 0xFF8030, SPECK_SPARK};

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
                              colour, kind.shape});
    }
}

// What a prop bursts into is what its tag gives when struck, only bigger.
static void burst(Particles *particles, const World *world, const Event *event)
{
    const Kind *kind = config_kind(world->config, event->kind);
    const Hit *hit = config_hit(world->config, world->config->hands, kind->tag);
    if (!role_in(kind->role, FOR_FIXTURES) || !hit)
        return;
    const Entity feller = nearest_living_player(world, flat(event->position));
    const Vec2 away =
        feller.id ? vec2_unit(vec2_sub(flat(event->position), flat(position_of(world, feller))))
                  : (Vec2){0, 0};
    if (kind->tag == TAG_TREE && !vec2_is_zero(away))
        ARRAY_PUSH(particles->felled, (Felled){event->kind, event->position, event->yaw, 0, away});
    Spray big = sprays[hit->debris];
    big.count *= 3;
    big.size *= 1 + 3 * kind->radius;
    spray(particles, big, raised(event->position, min_float(kind->height / 2, 1.2f)),
          kind->radius * 0.6f);
}

// A line from whoever did it to where it took effect.
static void trace(Particles *particles, const World *world, const Event *event, Spray kind)
{
    enum { BEADS = 10 };
    const Entity source = ecs_find(&world->ecs, event->id);
    for (int i = 0; HAS(world, Body, source) && i < BEADS; i++)
        spray(particles, kind,
              glms_vec3_lerp(eye_of(world, source), event->position, (float)i / BEADS), 0);
}

// Smoke that hides a body's coming, or its change.
static void puff(Particles *particles, const Kind *kind, vec3s feet)
{
    enum { RINGS = 4 };
    const float size = 0.06f + 0.2f * kind->radius;
    for (int ring = 0; ring < RINGS; ring++) {
        const vec3s centre = raised(feet, kind->height * (float)ring / RINGS);
        spray(particles, (Spray){6, 0.9f, size, 0.7f, -1.5f, 0xF4F0FF, SPECK_PUFF}, centre,
              kind->radius);
        spray(particles, (Spray){3, 1.8f, 0.05f, 0.9f, -2, 0xC890FF, SPECK_SPARK}, centre,
              kind->radius);
    }
}

// The flames get about as far as the harm does.
static void explode(Particles *particles, const Kind *kind, const Event *event)
{
    const float life = 0.35f;
    const float reach = min_float(event->reach, FURTHEST_SEEN);
    const vec3s centre = raised(event->position, kind->height / 3);
    spray(particles, (Spray){50, reach / life, 0.08f * reach, life, 0, 0xFF9830, SPECK_PUFF},
          centre, 0);
    spray(particles, (Spray){14, 0.4f * reach / life, 0.14f * reach, life, 0, 0xFFE890, SPECK_PUFF},
          centre, 0);
    spray(particles, (Spray){20, 0.5f * reach, 0.07f * reach, 1.3f, -1, 0x989088, SPECK_PUFF},
          centre, 0);
}

static void show_event(Particles *particles, const World *world, const Event *event)
{
    const Kind *kind = config_kind(world->config, event->kind);
    if (event->type == EVENT_HIT && kind->pursuit.throw_range > 0)
        trace(particles, world, event, embers);
    if (event->type == EVENT_HIT || event->type == EVENT_IMPACT) {
        spray(particles, sprays[event->hit.debris], event->position, 0.03f);
    } else if (event->type == EVENT_HEAL) {
        trace(particles, world, event, healing_ray);
        spray(particles, healing, event->position,
              1.1f * config_kind(world->config, event->hit.kind)->radius);
    } else if (event->type == EVENT_SUMMONED || event->type == EVENT_BECAME) {
        puff(particles, kind, event->position);
    } else if (event->type == EVENT_BLAST) {
        explode(particles, kind, event);
    } else if (event->type == EVENT_DEATH) {
        burst(particles, world, event);
    }
}

static void kick_up_dust(Particles *particles, const View *view, float seconds)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Swing) && particles->live.count < MOST_PARTICLES / 4;
         row++) {
        const Entity walker = OWNER(world, Swing, row);
        const vec3s feet = position_of(world, walker);
        if (glms_vec3_distance2(feet, view->eye) < square(FURTHEST_SEEN / 2) &&
            seconds_since_tread(world, walker) < seconds)
            spray(particles, sprays[DEBRIS_DUST], feet, kind_of(world, walker)->radius * 0.6f);
    }
}

// An arrow alone is too thin to be seen coming.
static void trail_missiles(Particles *particles, const View *view, float seconds)
{
    const World *world = view->world;
    for (int row = 0; row < ROW_COUNT(world, Drop) && seconds > 0; row++) {
        const Entity item = OWNER(world, Drop, row);
        const float distance = glms_vec3_distance(position_of(world, item), view->eye);
        if (is_missile(world, item) && distance > NEAREST_TRAIL && distance < FURTHEST_SEEN)
            spray(particles, trail, view_position(view, item), 0);
    }
}

void particles_update(Particles *particles, const View *view, float seconds)
{
    const World *world = view->world;
    for (const Event *event; (event = events_next(&world->events, &particles->cursor));)
        if (glms_vec3_distance(event->position, view->eye) <= FURTHEST_SEEN)
            show_event(particles, world, event);
    kick_up_dust(particles, view, seconds);
    trail_missiles(particles, view, seconds);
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

void particles_add(const Particles *particles, Figures *figures, const View *view)
{
    ARRAY_EACH (const Felled, tree, particles->felled)
        add_felled(tree, figures, view->world->config);
    Figure *const shapes[SPECK_COUNT] = {figures_find(figures, "chip"),
                                         figures_find(figures, "spark"),
                                         figures_find(figures, "puff")};
    ARRAY_EACH (const Particle, particle, particles->live) {
        const float tumble = 9 * particle->age + 40 * particle->life;
        mat4s matrix = glms_mat4_mul(glms_translate_make(particle->position),
                                     glms_euler_yxz(VEC3(tumble, 0.7f * tumble, 0)));
        matrix =
            glms_scale_uni(matrix, particle->size * (1 - square(particle->age / particle->life)));
        figures_add_rigid(figures, shapes[particle->shape], matrix, particle->colour);
    }
}
