#include "render/gizmos/ghost_paths.h"

#include "render/geometry.h"
#include "render/gizmos/sketch.h"
#include "render/model/stretch.h"

#define SHOWN_WITHIN 45.0f
#define LEAST_APART 0.3f
#define LONGEST_STRIDE 6.0f // anything longer is a teleport

enum { GHOST_COLOUR = 0xA888FF, MOST_STRIDES = 3000 };

// The next footstep of the same ghost, if it follows on and is near enough to draw.
static const Footstep *stride_from(const Ghosts *ghosts, const Footstep *step, vec3s eye)
{
    const Footstep *next = step + 1;
    return next < ghosts->footsteps.items + ghosts->footsteps.count && next->id == step->id &&
                   glms_vec3_distance(step->position, next->position) < LONGEST_STRIDE &&
                   glms_vec3_distance(step->position, eye) < SHOWN_WITHIN
               ? next
               : NULL;
}

void ghost_paths_add(Gizmos *gizmos, const View *view, const Ghosts *ghosts, Entity pinned)
{
    const Sketch sketch = {
        .gizmos = gizmos, .world = view->world, .player = view->player, .eye = view->eye};
    int strides = 0;
    ARRAY_EACH (const Footstep, step, ghosts->footsteps) {
        const Footstep *next = stride_from(ghosts, step, view->eye);
        if (next && !glms_vec3_eqv(step->position, next->position) &&
            (step->id == pinned.id || strides++ < MOST_STRIDES))
            sketch_line(&sketch, raised(step->position, 0.15f), raised(next->position, 0.15f),
                        rgba(GHOST_COLOUR, !pinned.id || step->id == pinned.id ? 0.95f : 0.35f));
    }
    const Event *decision = &ghosts->difference.decision;
    if (!decision->id)
        return;
    const vec3s top =
        raised(decision->position, config_kind(view->world->config, decision->kind)->height + 1.2f);
    sketch_line(&sketch, decision->position, top, rgba(DIFFERENCE_COLOUR, 1));
    string_copy(sketch_label(&sketch, top, DIFFERENCE_COLOUR)->text, NAME_SIZE, "first difference");
}

void ghost_paths_add_bodies(Figures *figures, const View *view, const Ghosts *ghosts)
{
    const World *world = view->world;
    ARRAY_EACH (const Footstep, step, ghosts->footsteps) {
        const float share = (float)(world->tick - step->tick) / FOOTSTEP_INTERVAL;
        const Footstep *next =
            share >= 0 && share < 1 ? stride_from(ghosts, step, view->eye) : NULL;
        if (!next || step->id == view->player.id)
            continue;
        const vec3s position = glms_vec3_lerp(step->position, next->position, share);
        const Entity living = ecs_find(&world->ecs, step->id);
        if (living.id && glms_vec3_distance(position, position_of(world, living)) < LEAST_APART)
            continue;
        const Kind *kind = config_kind(world->config, step->kind);
        Figure *figure = figures_for_kind(figures, kind);
        const float yaw = step->yaw + share * angle_between(step->yaw, next->yaw);
        figures_add_rigid(figures, figure,
                          glms_scale(matrix_at(position, yaw), model_stretch(&figure->model, kind)),
                          rgba(GHOST_COLOUR, 0.65f));
    }
}
