#include "sim/change/fill.h"

#include "sim/change/building.h"
#include "sim/change/earthworks.h"
#include "sim/change/navigation.h"
#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/query/building.h"
#include "sim/query/pieces.h"

typedef ARRAY(Vec2) Points;

// False as soon as there are more than the world has room for.
static bool find_cells(const World *world, const FillOrder *order, Points *spots)
{
    const Kind *kind = config_kind(world->config, order->kind);
    const Area area = order->area;
    for (int z = area.low.z; z <= area.high.z; z++) {
        const bool only_ends = order->hollow && z != area.low.z && z != area.high.z;
        const int step = only_ends ? max_int(area.high.x - area.low.x, 1) : 1;
        for (int x = area.low.x; x <= area.high.x; x += step)
            if (!building_objection(world, kind, (Cell){x, z}))
                ARRAY_PUSH(*spots, cell_centre((Cell){x, z}));
        if (spots->count > ecs_room(&world->ecs))
            return false;
    }
    return true;
}

// Doors and fences lie along the side that they are in.
static float yaw_in(Area area, const Kind *kind, Cell cell)
{
    const bool in_side = cell.x == area.low.x || cell.x == area.high.x;
    const bool in_end = cell.z == area.low.z || cell.z == area.high.z;
    const bool is_line = area.low.x == area.high.x && area.low.z != area.high.z;
    return fills_cell(kind) && in_side && (is_line || !in_end) ? 90 : 0;
}

// Keeps only the spots that got a piece: a floor has to be level with those laid before it.
static void raise_pieces(World *world, const FillOrder *order, Points *spots, Entities *spawned)
{
    const Kind *kind = config_kind(world->config, order->kind);
    const bool is_floor = kind->building.shape == SHAPE_FLOOR;
    int raised = 0;
    for (int i = 0; i < spots->count; i++) {
        const Vec2 spot = spots->items[i];
        if (is_floor && building_objection(world, kind, cell_at(spot)))
            continue;
        if (is_floor)
            earthworks_level(world, cell_at(spot));
        const float yaw = yaw_in(order->area, kind, cell_at(spot));
        ARRAY_PUSH(*spawned, spawn_entity(world, order->kind, spot, yaw));
        spots->items[raised++] = spot;
    }
    spots->count = raised;
}

bool fill_area(World *world, const FillOrder *order, Entities *spawned, Error *error)
{
    const Kind *kind = config_kind(world->config, order->kind);
    const Area area = order->area;
    if (cell_slot_of(kind) == CELL_SLOT_COUNT)
        return FAIL(error, "%s takes up no cell; `spawn` places it",
                    config_name(world->config, order->kind));
    if (!terrain_contains(world->terrain, area.low) ||
        !terrain_contains(world->terrain, area.high) || area.low.x > area.high.x ||
        area.low.z > area.high.z)
        return FAIL(error, "that is no rectangle on the map");
    Points spots = {0};
    const bool fits = find_cells(world, order, &spots) ||
                      FAIL(error, "the limit is %d entities, which leaves room for %d more",
                           MAX_ENTITIES, ecs_room(&world->ecs));
    if (fits && spots.count > 0) {
        raise_pieces(world, order, &spots, spawned);
        building_trample(world, kind, spots.items, spots.count);
        spawn_flush(world);
        if (kind->building.shape == SHAPE_FLOOR)
            earthworks_reseat(world, area);
        else
            relocate_out_of(world, area, order->hollow);
        navigation_repair(world);
    }
    ARRAY_FREE(spots);
    return fits;
}
