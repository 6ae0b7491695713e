#include "sim/systems/systems.h"

#include "sim/occupancy.h"
#include "sim/placement.h"
#include "sim/spawn.h"
#include "sim/survival/building.h"

// One sprout is looked at in each tick. One that has been built over or dug up is forgotten.
void growth_system(World *world)
{
    if (world->sprouts.count == 0)
        return;
    Sprout *turn = &world->sprouts.items[world->tick % world->sprouts.count];
    const Sprout sprout = *turn;
    const Kind *kind = config_kind(world->config, sprout.kind);
    const Cell cell = cell_at(sprout.place);
    if (seconds_since(world, sprout.cut_at) < kind->regrow_time || ecs_room(&world->ecs) == 0 ||
        cell_has_body(world, cell))
        return;
    *turn = world->sprouts.items[--world->sprouts.count];
    for (Storey storey = 0; storey < STOREY_COUNT; storey++)
        if (piece_at(world, cell, storey).id)
            return;
    if (kind->role != ROLE_PROP || !placement_fits(world, kind, sprout.place))
        return;
    spawn_entity(world, sprout.kind, sprout.place, random_between(&world->random, 0, 360));
    if (kind->solid)
        placement_free_the_trapped(world);
}
