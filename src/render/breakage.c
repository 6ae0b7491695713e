#include "render/breakage.h"

#include "render/animate.h"

#define FURTHEST_SEEN 60.0f
#define OLDEST_SHOWN 0.6f // seconds, as time can pass between frames
#define FALLING_TIME 1.5f
#define LYING_TIME 0.7f
#define FALLING_ASIDE 50.0f // degrees
#define LOGS_LIE_WITHIN 2.0f
#define STUMP_HEIGHT 0.25f

void breakage_free(Breakage *breakage)
{
    ARRAY_FREE(breakage->felled);
}

void breakage_restart(Breakage *breakage, const World *world)
{
    breakage->felled.count = 0;
    breakage->cursor = events_since(&world->events, world->tick);
}

static Spray dust(int count, float size)
{
    return (Spray){.count = count,
                   .speed = 2.2f,
                   .size = size,
                   .life = 1.3f,
                   .weight = -0.3f,
                   .colour = 0xD8CCB4,
                   .shape = SPECK_PUFF};
}

static Spray fragments(int count, float size)
{
    return (Spray){.count = count,
                   .speed = 2.8f,
                   .size = size,
                   .life = 1.9f,
                   .weight = 14,
                   .shape = SPECK_LUMP};
}

static Spray leaves(int count)
{
    return (Spray){.count = count,
                   .speed = 1.6f,
                   .size = 0.09f,
                   .life = 1.6f,
                   .weight = 2.5f,
                   .shape = SPECK_CHIP};
}

static void burst(Figures *figures, Particles *particles, const Kind *kind, const Event *event)
{
    const Model *model = &figures_for_kind(figures, kind)->model;
    const mat4s placement =
        glms_scale(glms_rotate_y(glms_translate_make(event->position), glm_rad(-event->yaw)),
                   animate_stretch(kind, model));
    const float bulk = clamp(sqrtf(kind->radius * kind->height), 0.2f, 2);
    if (kind->tag == TAG_PLANT) {
        particles_shatter(particles, leaves(14), model, placement);
        return;
    }
    particles_shatter(particles, fragments(14, 0.4f * bulk), model, placement);
    particles_shatter(particles, fragments(18, 0.13f * bulk), model, placement);
    particles_spray(particles, dust(9, 0.32f * bulk), raised(event->position, 0.3f * bulk),
                    0.6f * kind->radius);
}

static void take_event(Breakage *breakage, Figures *figures, Particles *particles, const View *view,
                       const Event *event)
{
    const World *world = view->world;
    const Kind *kind = config_kind(world->config, event->kind);
    if (kind->role == ROLE_CREATURE && kind->remains.crumbles && particles_have_room(particles))
        particles_spray(particles, dust(8, 0.16f * kind->height),
                        raised(event->position, 0.25f * kind->height), kind->radius);
    if (!role_in(kind->role, FOR_FIXTURES) ||
        !config_hit(world->config, world->config->hands, kind->tag))
        return;
    const Entity feller = nearest_living_player(world, flat(event->position));
    const Vec2 behind = feller.id
                            ? vec2_sub(flat(event->position), flat(position_of(world, feller)))
                            : (Vec2){0, 1};
    // Straight away from the eye, it would be seen only to shrink.
    const Vec2 away =
        yaw_direction(yaw_of(behind) + (event->id % 2 ? FALLING_ASIDE : -FALLING_ASIDE));
    if (kind->tag == TAG_TREE)
        ARRAY_PUSH(breakage->felled, (Felled){.tree = {.id = event->id},
                                              .kind = event->kind,
                                              .position = event->position,
                                              .yaw = event->yaw,
                                              .away = away});
    else if (particles_have_room(particles))
        burst(figures, particles, kind, event);
}

// In degrees. It tips slowly and then fast, until its crown meets the slope, and bounces once.
static float lean_of(const Felled *tree, const Terrain *terrain, const Kind *kind)
{
    const float reach = 0.7f * kind->height;
    const float rise =
        terrain_base_height(terrain, vec2_along(flat(tree->position), tree->away, reach)) -
        tree->position.y;
    const float lying = 82 - clamp(arctangent(rise, reach), -30, 45);
    const float fallen = min_float(tree->age / FALLING_TIME, 1);
    const float since = positive_part(tree->age - FALLING_TIME);
    return lying * fallen * (0.06f + 0.94f * square(fallen)) -
           9 * expf(-4 * since) * fabsf(sinf(9 * since));
}

static void add_felled(Felled *tree, Figures *figures, Particles *particles, const View *view)
{
    const Kind *kind = config_kind(view->world->config, tree->kind);
    Figure *figure = figures_for_kind(figures, kind);
    const Model *model = &figure->model;
    const float before = tree->age;
    tree->age += view->seconds;
    mat4s matrix = glms_rotate(glms_translate_make(raised(tree->position, STUMP_HEIGHT)),
                               glm_rad(lean_of(tree, view->world->terrain, kind)),
                               VEC3(tree->away.z, 0, -tree->away.x));
    matrix = glms_rotate_y(glms_translate_y(matrix, -STUMP_HEIGHT), glm_rad(-tree->yaw));
    matrix = glms_scale(
        matrix, glms_vec3_scale(animate_stretch(kind, model), animate_prop_size(tree->tree, kind)));
    figures_add_rigid(figures, figure, matrix, rgba(kind->tint, 0));
    if (before == 0 && tree->age > 0)
        particles_shatter(particles, leaves(16), model, matrix);
    if (before < FALLING_TIME && tree->age >= FALLING_TIME) {
        particles_shatter(particles, leaves(36), model, matrix);
        for (int part = 1; part <= 4; part++)
            particles_spray(
                particles, dust(3, 0.45f),
                glms_mat4_mulv3(matrix, VEC3(0, 0.2f * (float)part * model->height, 0), 1), 0.5f);
    }
    if (tree->age >= FALLING_TIME + LYING_TIME) {
        particles_shatter(particles, fragments(26, 0.08f * kind->height), model, matrix);
        particles_shatter(particles, leaves(40), model, matrix);
    }
}

bool breakage_conceals(const Breakage *breakage, vec3s item)
{
    ARRAY_EACH (const Felled, tree, breakage->felled)
        if (tree->age < FALLING_TIME &&
            vec2_distance(flat(item), flat(tree->position)) < LOGS_LIE_WITHIN)
            return true;
    return false;
}

void breakage_add(Breakage *breakage, Figures *figures, Particles *particles, const View *view)
{
    for (const Event *event; (event = events_next(&view->world->events, &breakage->cursor));)
        if (event->type == EVENT_DEATH && view_seconds_since(view, event->tick) < OLDEST_SHOWN &&
            glms_vec3_distance(event->position, view->eye) < FURTHEST_SEEN)
            take_event(breakage, figures, particles, view, event);
    int kept = 0;
    ARRAY_EACH (Felled, tree, breakage->felled) {
        add_felled(tree, figures, particles, view);
        if (tree->age < FALLING_TIME + LYING_TIME)
            breakage->felled.items[kept++] = *tree;
    }
    breakage->felled.count = kept;
}
