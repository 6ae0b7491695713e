#include "sim/change/teleport.h"

#include "sim/change/dormancy.h"
#include "sim/change/navigation.h"
#include "sim/change/occupancy.h"
#include "sim/change/relocate.h"
#include "sim/query/placement.h"

// It may come to stand where it was itself in the way, so its spot is found again without it.
static void move_prop(World *world, Entity prop, Vec2 point, vec3s spot)
{
    const Kind *kind = kind_of(world, prop);
    vec3s nearer;
    occupancy_leave(world, prop, kind);
    const bool found = placement_find(world, kind, ARRIVAL_PUT, point, &nearer);
    GET(world, Body, prop)->position = found ? nearer : spot;
    occupancy_enter(world, prop, kind);
    if (kind->solid)
        relocate_from_under(world, prop);
    navigation_repair(world);
}

static void set_down(World *world, Entity entity, vec3s spot)
{
    GET(world, Body, entity)->position = spot;
    if (HAS(world, Motion, entity))
        *GET(world, Motion, entity) = (Motion){0};
    ecs_remove(&world->ecs, COLUMN_Aloft, entity);
    ecs_remove(&world->ecs, COLUMN_Upstairs, entity);
    if (HAS(world, Route, entity))
        *GET(world, Route, entity) = (Route){.wanted = true};
    dormancy_rouse(world, entity);
    Drop *drop = FIND(world, Drop, entity);
    if (drop) {
        drop->flight = VEC3(0, 0, 0);
        drop->shot_by = NO_SECTION;
        drop->landed = true;
    }
}

bool teleport_entity(World *world, Entity entity, Vec2 point, Error *error)
{
    const Kind *kind = kind_of(world, entity);
    if (!placement_check_on_map(world, point, error))
        return false;
    if (kind->role == ROLE_BUILDING && !is_loose(kind))
        return FAIL(error, "%s %u is built into its cell; `kill` it, and `spawn` another",
                    kind_name_of(world, entity), entity.id);
    if (vec2_is_zero(vec2_sub(point, flat(position_of(world, entity)))))
        return true;
    if (is_player(world, entity)) {
        relocate_player(world, entity, at_height(point, INFINITY));
        return true;
    }
    vec3s spot = at_height(point, terrain_base_height(world->terrain, point));
    if (is_loose(kind))
        spot = placement_rest(world, spot);
    else if (!placement_find(world, kind, ARRIVAL_PUT, point, &spot))
        return FAIL(error, "there is no room for %s %u near %g %g; try open ground",
                    kind_name_of(world, entity), entity.id, (double)point.x, (double)point.z);
    if (kind->role == ROLE_PROP)
        move_prop(world, entity, point, spot);
    else
        set_down(world, entity, spot);
    return true;
}
