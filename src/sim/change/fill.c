#include "sim/change/fill.h"

#include "sim/change/building.h"
#include "sim/change/navigation.h"
#include "sim/change/piece_forms.h"
#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/query/support.h"

// Doors and fences lie along the side that they are in, and stairs go up a line to the north or the
// east.
static float yaw_in(Area area, const Kind *kind, Cell cell)
{
    const bool in_side = cell.x == area.low.x || cell.x == area.high.x;
    const bool in_end = cell.z == area.low.z || cell.z == area.high.z;
    const bool is_line = area.low.x == area.high.x && area.low.z != area.high.z;
    if (has_shape(kind, SHAPE_STAIRS))
        return area.high.x - area.low.x > area.high.z - area.low.z ? 90 : 0;
    return is_upright(kind) && in_side && (is_line || !in_end) ? 90 : 0;
}

// Stairs have to end within the rectangle, unless it is too short for any.
static bool has_room_in(Area area, const Layout *layout, Cell cell)
{
    const int more = cells_taken(layout->kind) - 1;
    if (layout->yaw == 0)
        return cell.z == area.high.z || cell.z - more >= area.low.z;
    return cell.x == area.low.x || cell.x + more <= area.high.x;
}

static Site site_for(const World *world, Layout layout, Area area, Cell cell)
{
    layout.yaw = yaw_in(area, layout.kind, cell);
    if (!has_room_in(area, &layout, cell))
        return (Site){.objection = "It would stick out"};
    if (has_shape(layout.kind, SHAPE_HUNG) || has_shape(layout.kind, SHAPE_LADDER))
        layout_back_to_wall(world, &layout, cell);
    return site_in(world, &layout, cell);
}

// Those that could take one. False as soon as there are more than the world has room for.
static bool find_cells(const World *world, const FillOrder *order, const Layout *layout,
                       Cells *cells)
{
    const Area area = order->area;
    for (int z = area.low.z; z <= area.high.z; z++) {
        const bool only_ends = order->hollow && z != area.low.z && z != area.high.z;
        for (int x = area.low.x; x <= area.high.x;
             x += only_ends ? max_int(area.high.x - area.low.x, 1) : 1)
            if (space_could_take(world, layout->kind, (Space){{x, z}, layout->level}))
                ARRAY_PUSH(*cells, (Cell){x, z});
        if (cells->count > ecs_room(&world->ecs))
            return false;
    }
    return true;
}

bool fill_area(World *world, const FillOrder *order, Entities *spawned, Error *error)
{
    const Kind *kind = config_kind(world->config, order->kind);
    const Area area = order->area;
    if (cell_slot_of(kind) == CELL_SLOT_NONE)
        return FAIL(error, "%s takes up no cell; `spawn` places it",
                    config_name(world->config, order->kind));
    if (!terrain_contains(world->terrain, area.low) ||
        !terrain_contains(world->terrain, area.high) || area.low.x > area.high.x ||
        area.low.z > area.high.z)
        return FAIL(error, "that is no rectangle on the map");
    Layout layout = {.kind = kind, .level = level_meant(world, kind, area, order->level)};
    Cells cells = {0};
    const bool fits = find_cells(world, order, &layout, &cells) ||
                      FAIL(error, "the limit is %d entities, which leaves room for %d more",
                           MAX_ENTITIES, ecs_room(&world->ecs));
    layout.datum = fits ? layout_datum(world, &layout, &cells, NOBODY) : NAN;
    for (int i = 0; fits && i < cells.count; i++) {
        const Site site = site_for(world, layout, area, cells.items[i]);
        if (!site.objection)
            ARRAY_PUSH(*spawned, building_raise(world, order->kind, &site, NOBODY));
    }
    if (spawned->count > 0) {
        piece_forms_update(world);
        if (is_obstacle(kind) && layout.level == 0)
            relocate_out_of(world, area, order->hollow);
        building_settle(world, kind, area);
        spawn_flush(world);
        navigation_repair(world);
    }
    ARRAY_FREE(cells);
    return fits;
}
