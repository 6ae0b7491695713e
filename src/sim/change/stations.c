#include "sim/change/stations.h"

#include "sim/query/selection.h"

// One whose kind has lost its purpose may still hold fuel.
static bool is_station(const World *world, Entity building)
{
    const Kind *kind = kind_of(world, building);
    return kind->item.flame > 0 || kind->building.purpose != PURPOSE_NONE ||
           GET(world, Piece, building)->fuel > 0;
}

void stations_note(World *world, Entity building)
{
    Entities *all = &world->stations.all;
    if (!world->stations.are_current || !is_station(world, building))
        return;
    int kept = 0;
    ARRAY_EACH (const Entity, station, *all)
        if (HAS(world, Piece, *station))
            all->items[kept++] = *station;
    all->count = kept;
    world->stations.are_current = kept == 0 || all->items[kept - 1].id < building.id;
    ARRAY_PUSH(*all, building);
}

const Entities *stations_list(World *world)
{
    Entities *all = &world->stations.all;
    if (world->stations.are_current)
        return all;
    all->count = 0;
    for (int row = 0; row < ROW_COUNT(world, Piece); row++)
        if (is_station(world, OWNER(world, Piece, row)))
            ARRAY_PUSH(*all, OWNER(world, Piece, row));
    entities_sort_by_id(all);
    world->stations.are_current = true;
    return all;
}
