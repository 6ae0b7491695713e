#include "sim/query/builder_sight.h"

#include "sim/query/anatomy.h"
#include "sim/query/player.h"
#include "terrain/ray.h"

void sight_cast(Sight *sight, float from)
{
    const World *world = sight->world;
    const RayHit hit =
        ray_cast(world->terrain, sight_point(sight, from), sight_point(sight, sight->range));
    const float water =
        sight->direction.y < 0 ? sight_to_height(sight, world->terrain->water_level) : INFINITY;
    sight->distance = hit.surface == SURFACE_NONE ? INFINITY : mix(from, sight->range, hit.share);
    sight->piece = NOBODY;
    if (water < min_float(sight->distance, sight->range))
        sight->distance = water;
    else if (hit.surface == SURFACE_BLOCK)
        sight->piece = ecs_in_slot(&world->ecs, hit.slot);
    sight->point = sight_point(sight, min_float(sight->distance, sight->range));
    sight->normal = hit.normal;
}

Sight sight_of(const World *world, Entity who, const Kind *kind, float range)
{
    Sight sight = {.world = world,
                   .kind = kind,
                   .eye = eye_of(world, who),
                   .direction = player_direction(world, who),
                   .range = range,
                   .facing = side_faced(GET(world, Body, who)->yaw)};
    sight_cast(&sight, 0);
    return sight;
}
