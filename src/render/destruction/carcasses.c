#include "render/destruction/carcasses.h"

#include "render/creatures/animate.h"
#include "render/model/stretch.h"

#define FALLING_TIME 1.1f
#define HIDING_TIME 0.06f // for which the puff gathers before the body goes
#define HOP_TIME 0.45f
#define HOP_HEIGHT 0.55f
#define SHORTEST_TO_BURST 3.0f // seconds that it lies; any other is soon out of the way by sinking
#define DROPS_LIE_WITHIN 3.0f
#define FURTHEST_NOTED 40.0f
#define LARGEST_BONES 0.5f // in radius, so that they lie within the ring of the drops

static bool is_whole(const World *world, Entity creature)
{
    const Life *life = FIND(world, Life, creature);
    return life && life->is_whole;
}

static bool bursts(const Kind *kind)
{
    return kind->remains.corpse_time >= SHORTEST_TO_BURST;
}

// Seconds since its body was out of the way, which are negative until then.
static float time_open(const Carcass *carcass, const View *view)
{
    return carcass->opened_at == NEVER
               ? -INFINITY
               : min_float(view_seconds_since(view, carcass->died_at) - carcass->lasts,
                           view_seconds_since(view, carcass->opened_at));
}

bool carcasses_see(Carcasses *carcasses, const View *view, Entity creature, const Model *model)
{
    const World *world = view->world;
    const Kind *kind = kind_of(world, creature);
    if (kind->remains.crumbles || kind->remains.drops.count == 0 || model->is_loose)
        return false;
    for (int i = 0; i < carcasses->count; i++)
        if (carcasses->all[i].creature.id == creature.id)
            return bursts(kind) && time_open(&carcasses->all[i], view) > HIDING_TIME;
    const vec3s feet = position_of(world, creature);
    const Tick died_at = GET(world, Health, creature)->died_at;
    const Carcass carcass = {.creature = creature,
                             .model = model,
                             .middle = raised(feet, min_float(kind->radius, kind->height / 2)),
                             .lasts =
                                 bursts(kind) ? FALLING_TIME : 0.8f * kind->remains.corpse_time,
                             .died_at = died_at,
                             .opened_at = is_whole(world, creature) ? NEVER : died_at};
    const float open = time_open(&carcass, view);
    if (open < HOP_TIME && carcasses->count < MOST_CARCASSES &&
        glms_vec3_distance(feet, view->eye) < FURTHEST_NOTED)
        carcasses->all[carcasses->count++] = carcass;
    return bursts(kind) && open > HIDING_TIME;
}

// It lies along its own length, and is about as high as it was wide.
static void burst(const Carcass *carcass, Particles *particles, const View *view)
{
    enum { PARTS = 4 };
    const Kind *kind = kind_of(view->world, carcass->creature);
    const vec3s stretch = model_stretch(carcass->model, kind);
    const float yaw = view_yaw(view, carcass->creature);
    const float girth = min_float(kind->radius, kind->height);
    const Spray puff = {.count = 4,
                        .speed = 0.6f + girth,
                        .size = 0.08f + 0.5f * girth,
                        .life = 0.75f,
                        .weight = -1,
                        .colour = 0xFFFAF0,
                        .shape = PARTICLE_PUFF};
    for (int part = 0; part < PARTS; part++) {
        const float along =
            carcass->model->half.z * stretch.z * mix(-0.7f, 0.7f, (float)part / (PARTS - 1));
        particles_spray(particles, puff,
                        at_height(vec2_along(flat(carcass->middle), yaw_direction(yaw), along),
                                  carcass->middle.y - 0.3f * girth),
                        0.6f * girth);
    }
    particles_spray(particles,
                    (Spray){.count = 10,
                            .speed = 2.2f,
                            .size = 0.025f,
                            .life = 0.7f,
                            .weight = 3,
                            .colour = 0xFFF0A0,
                            .shape = PARTICLE_SPARK},
                    carcass->middle, girth);
}

void carcasses_update(Carcasses *carcasses, Particles *particles, const View *view)
{
    const World *world = view->world;
    int kept = 0;
    for (int i = 0; i < carcasses->count; i++) {
        Carcass *carcass = &carcasses->all[i];
        const bool is_there = HAS(world, Mind, carcass->creature);
        if (carcass->opened_at == NEVER) {
            if (!is_there || glms_vec3_distance(carcass->middle, view->eye) > FURTHEST_NOTED)
                continue;
            carcass->opened_at = is_whole(world, carcass->creature) ? NEVER : world->tick;
        }
        const float open = time_open(carcass, view);
        if (open >= HOP_TIME)
            continue;
        if (open >= 0 && !carcass->has_burst && is_there &&
            bursts(kind_of(world, carcass->creature)))
            burst(carcass, particles, view);
        carcass->has_burst = open >= 0;
        carcasses->all[kept++] = *carcass;
    }
    carcasses->count = kept;
}

// What is cut from a body that is already down is seen to fly out as the world has it do.
Hop carcasses_hop(const Carcasses *carcasses, const View *view, Entity item)
{
    const Drop *drop = GET(view->world, Drop, item);
    for (int i = 0; i < carcasses->count && drop->shot_by == NO_SECTION && !drop->thrown; i++) {
        const Carcass *carcass = &carcasses->all[i];
        const vec3s back = glms_vec3_sub(carcass->middle, view_position(view, item));
        if (drop->dropped_at < carcass->died_at || drop->dropped_at > carcass->died_at + 1 ||
            vec2_length(flat(back)) > DROPS_LIE_WITHIN)
            continue;
        const float share = clamp(time_open(carcass, view) / HOP_TIME, 0, 1);
        return (Hop){raised(glms_vec3_scale(back, 1 - share), 4 * HOP_HEIGHT * share * (1 - share)),
                     smooth_step(0, 0.35f, share)};
    }
    return (Hop){.size = 1};
}

void carcasses_add_bones(Figures *figures, LooksCache *cache, const View *view, Entity creature,
                         const Model *model)
{
    const Kind *kind = kind_of(view->world, creature);
    const Looks looks = looks_of(cache, view, creature, model);
    Figure *bones = figures_find(figures, model->remains[0] ? model->remains : "ribs");
    const float radius = min_float(looks.scale.x * model->radius, LARGEST_BONES);
    mat4s matrix = animate_on_slope(view->world->terrain, view_position(view, creature), radius);
    matrix.col[3].y -= looks.sunk * min_float(radius / kind->height, 1);
    figures_add_rigid(figures, bones,
                      glms_scale_uni(glms_rotate_y(matrix, glm_rad(-view_yaw(view, creature))),
                                     radius / bones->model.radius),
                      rgba(0xFFFFFF, 0));
}
