#include "render/breakage.h"

#include "render/debris.h"
#include "render/geometry.h"
#include "render/model/stretch.h"

#define FURTHEST_SEEN 60.0f
#define OLDEST_SHOWN 0.6f // seconds, as time can pass between frames

void breakage_free(Breakage *breakage)
{
    felling_free(&breakage->felling);
    ARRAY_FREE(breakage->heaps.all);
}

void breakage_restart(Breakage *breakage, const World *world)
{
    breakage_free(breakage);
    *breakage = (Breakage){.cursor = events_since(&world->events, world->tick)};
}

static void burst(Figures *figures, Particles *particles, const Kind *kind, const Event *event)
{
    const Model *model = &figures_for_kind(figures, kind)->model;
    const mat4s placement =
        glms_scale(matrix_at(event->position, event->yaw), model_stretch(model, kind));
    const float bulk = clamp(sqrtf(kind->radius * kind->height), 0.2f, 2);
    if (kind->tag == TAG_PLANT) {
        particles_shatter(particles, debris_leaves(14), model, placement);
        return;
    }
    particles_shatter(particles, debris_fragments(14, 0.4f * bulk), model, placement);
    particles_shatter(particles, debris_fragments(18, 0.13f * bulk), model, placement);
    particles_spray(particles, debris_dust(9, 0.32f * bulk), raised(event->position, 0.3f * bulk),
                    0.6f * kind->radius);
}

static void take_death(Breakage *breakage, Figures *figures, Particles *particles,
                       LooksCache *cache, const View *view, const Event *event)
{
    const World *world = view->world;
    const Kind *kind = config_kind(world->config, event->kind);
    if (kind->role == ROLE_CREATURE)
        heaps_begin(&breakage->heaps, cache, view, ecs_find(&world->ecs, event->id),
                    figures_for_kind(figures, kind));
    if (kind->role == ROLE_CREATURE && kind->remains.crumbles && particles_have_room(particles))
        particles_spray(particles, debris_dust(8, 0.16f * kind->height),
                        raised(event->position, 0.25f * kind->height), kind->radius);
    if (!role_in(kind->role, FOR_FIXTURES) ||
        !config_hit(world->config, world->config->hands, kind->tag))
        return;
    if (kind->tag == TAG_TREE)
        felling_begin(&breakage->felling, view, event);
    else if (particles_have_room(particles))
        burst(figures, particles, kind, event);
}

bool breakage_conceals(const Breakage *breakage, const World *world, Entity entity)
{
    return felling_conceals(&breakage->felling, world, entity);
}

void breakage_add(Breakage *breakage, Figures *figures, Particles *particles, LooksCache *cache,
                  const View *view, const Houses *houses)
{
    for (const Event *event; (event = events_next(&view->world->events, &breakage->cursor));)
        if (event->type == EVENT_DEATH && view_seconds_since(view, event->tick) < OLDEST_SHOWN &&
            glms_vec3_distance(event->position, view->eye) < FURTHEST_SEEN)
            take_death(breakage, figures, particles, cache, view, event);
    felling_add(&breakage->felling, figures, particles, cache, view);
    carcasses_update(&breakage->carcasses, particles, view);
    heaps_update(&breakage->heaps, cache, view);
    heaps_add(&breakage->heaps, figures, view, houses);
}
