#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"
#include "sim/systems/systems.h"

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
    for (CellSlot slot = 0; slot < CELL_SLOT_COUNT; slot++)
        if (piece_at(world, cell, slot).id)
            return;
    if (kind->role != ROLE_PROP || !placement_fits(world, kind, sprout.place))
        return;
    spawn_entity(world, sprout.kind, sprout.place, random_between(&world->random, 0, 360));
    if (kind->solid)
        relocate_the_trapped(world);
}
