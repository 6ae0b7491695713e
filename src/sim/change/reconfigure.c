#include "sim/change/reconfigure.h"

#include "sim/change/dormancy.h"
#include "sim/change/life.h"
#include "sim/change/occupancy.h"
#include "sim/change/piece_forms.h"
#include "sim/change/spawn.h"
#include "sim/change/variants.h"

static void refit_shape(World *world, Entity entity, const Kind *old)
{
    const Kind *kind = kind_of(world, entity);
    occupancy_leave(world, entity, old);
    if (old->role == kind->role) {
        occupancy_enter(world, entity, kind);
        return;
    }
    // A species that now extends a prop, or the other way round, starts life afresh.
    Body body = *GET(world, Body, entity);
    body.variant = 0;
    ecs_leave(&world->ecs, entity);
    for (int column = 0; column < COLUMN_COUNT; column++)
        if (column != COLUMN_Label)
            ecs_remove(&world->ecs, column, entity);
    *ADD(world, Body, entity) = body;
    spawn_equip(world, entity);
}

static Entities list_reshaped(const World *world, const Config *previous)
{
    KindSet reshaped = {0};
    bool any = false;
    for (KindId id = 0; id < previous->sections.count; id++)
        if (role_in(config_kind(previous, id)->role, FOR_KINDS) &&
            kinds_differ_in_shape(config_kind(previous, id), config_kind(world->config, id))) {
            kind_set_add(&reshaped, id);
            any = true;
        }
    Entities entities = {0};
    for (int row = 0; any && row < ROW_COUNT(world, Body); row++)
        if (kind_set_has(&reshaped, ROW(world, Body, row)->kind))
            ARRAY_PUSH(entities, OWNER(world, Body, row));
    return entities;
}

Misfits reconfigure_entities(World *world, const Config *previous)
{
    variants_rebuild(world);
    Entities reshaped = list_reshaped(world, previous);
    ARRAY_EACH (const Entity, entity, reshaped) {
        refit_shape(world, *entity, config_kind(previous, GET(world, Body, *entity)->kind));
        dormancy_rouse(world, *entity);
        if (HAS(world, Route, *entity))
            *GET(world, Route, *entity) = (Route){.wanted = true};
    }
    piece_forms_update(world);
    life_match_all(world);
    spawn_restart_lost_states(world);
    for (int row = 0; reshaped.count > 0 && row < creature_count(world); row++) {
        Mind *mind = &CREATURES(world, Mind)[row];
        if (!HAS(world, Machine, mind->target))
            mind->target = NOBODY;
        if (!HAS(world, Health, mind->obstacle) || HAS(world, Machine, mind->obstacle))
            mind->obstacle = NOBODY;
    }
    const Misfits misfits = reshaped.count > 0
                                ? relocate_the_trapped(world, terrain_area(world->terrain))
                                : (Misfits){0};
    ARRAY_FREE(reshaped);
    return misfits;
}
