#include "sim/systems/systems.h"

#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/query/placement.h"

// One sprout is looked at in each tick. One whose place is taken waits, for ever if need be.
void growth_system(World *world)
{
    if (world->sprouts.count == 0)
        return;
    Sprout *turn = &world->sprouts.items[world->tick % world->sprouts.count];
    const Sprout sprout = *turn;
    const Kind *kind = config_kind(world->config, sprout.kind);
    vec3s spot;
    if (seconds_since(world, sprout.cut_at) < kind->remains.regrow_time ||
        kind->role != ROLE_PROP || ecs_room(&world->ecs) == 0 ||
        !placement_find(world, kind, ARRIVAL_GROWS, sprout.place, &spot))
        return;
    *turn = world->sprouts.items[--world->sprouts.count];
    const Entity plant =
        spawn_entity(world, sprout.kind, flat(spot), random_between(&world->random, 0, 360));
    if (kind->solid)
        relocate_from_under(world, plant); // for corpses, which do not keep it from growing
}
