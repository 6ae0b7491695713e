#include "render/destruction/destruction.h"

#include "render/effects/debris.h"
#include "render/geometry.h"
#include "render/model/stretch.h"

#define FURTHEST_SEEN 60.0f
#define OLDEST_SHOWN 0.6f // seconds, as time can pass between frames

void destruction_free(Destruction *destruction)
{
    felling_free(&destruction->felling);
    ARRAY_FREE(destruction->heaps.all);
}

void destruction_restart(Destruction *destruction, const World *world)
{
    destruction_free(destruction);
    *destruction = (Destruction){.cursor = events_since(&world->events, world->tick)};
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

static void take_death(Destruction *destruction, Figures *figures, Particles *particles,
                       LooksCache *cache, const View *view, const Event *event)
{
    const World *world = view->world;
    const Kind *kind = config_kind(world->config, event->kind);
    if (kind->role == ROLE_CREATURE)
        heaps_begin(&destruction->heaps, cache, view, ecs_find(&world->ecs, event->id),
                    figures_for_kind(figures, kind));
    if (kind->role == ROLE_CREATURE && kind->remains.crumbles && particles_have_room(particles))
        particles_spray(particles, debris_dust(8, 0.16f * kind->height),
                        raised(event->position, 0.25f * kind->height), kind->radius);
    if (!role_in(kind->role, FOR_FIXTURES) ||
        !config_hit(world->config, world->config->hands, kind->tag))
        return;
    if (kind->tag == TAG_TREE)
        felling_begin(&destruction->felling, view, event);
    else if (particles_have_room(particles))
        burst(figures, particles, kind, event);
}

bool destruction_conceals(const Destruction *destruction, const World *world, Entity entity)
{
    return felling_conceals(&destruction->felling, world, entity);
}

void destruction_add(Destruction *destruction, Figures *figures, Particles *particles,
                     LooksCache *cache, const View *view, const Houses *houses)
{
    for (const Event *event; (event = events_next(&view->world->events, &destruction->cursor));)
        if (event->type == EVENT_DEATH && view_seconds_since(view, event->tick) < OLDEST_SHOWN &&
            glms_vec3_distance(event->position, view->eye) < FURTHEST_SEEN)
            take_death(destruction, figures, particles, cache, view, event);
    felling_add(&destruction->felling, figures, particles, cache, view);
    carcasses_update(&destruction->carcasses, particles, view);
    heaps_update(&destruction->heaps, cache, view);
    heaps_add(&destruction->heaps, figures, view, houses);
}
