#include "sim/change/building.h"

#include <stdlib.h>

#include "sim/change/belongings.h"
#include "sim/change/earthworks.h"
#include "sim/change/occupancy.h"
#include "sim/change/publish.h"
#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"

static int compare_cells(const void *first, const void *second)
{
    const Cell *a = first;
    const Cell *b = second;
    return a->z != b->z ? a->z - b->z : a->x - b->x;
}

void building_trample(World *world, const Kind *kind, const Vec2 *spots, int count)
{
    if (kind->building.shape == SHAPE_ROOF || count <= 0)
        return;
    ARRAY(Cell) cells = {0};
    for (int i = 0; i < count; i++)
        ARRAY_PUSH(cells, cell_at(spots[i]));
    qsort(cells.items, (size_t)count, sizeof(Cell), compare_cells);
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const Cell cell = cell_at(flat(ROW(world, Body, row)->position));
        if (cell.z < cells.items[0].z || cell.z > cells.items[count - 1].z ||
            !bsearch(&cell, cells.items, (size_t)count, sizeof(Cell), compare_cells))
            continue;
        const Entity other = OWNER(world, Body, row);
        if (kind_of(world, other)->role == ROLE_PROP && is_alive(world, other))
            spawn_remove(world, other);
    }
    ARRAY_FREE(cells);
}

Entity building_raise(World *world, KindId id, Cell cell, float yaw)
{
    if (config_kind(world->config, id)->building.shape == SHAPE_FLOOR)
        earthworks_level(world, cell);
    return spawn_entity(world, id, cell_centre(cell), 90 * floorf(yaw / 90 + 0.5f));
}

void building_settle(World *world, const Kind *kind, Area area)
{
    if (kind->building.shape == SHAPE_FLOOR)
        earthworks_reseat(world, area);
    else
        relocate_the_trapped(world, area_grown(area, (int)ceilf(kind->radius)));
}

void building_spill(World *world, Entity building)
{
    const vec3s source = raised(position_of(world, building), 0.5f);
    const Piece *piece = GET(world, Piece, building);
    Inventory *stored = FIND(world, Inventory, building);
    spawn_drop(world, (Stack){piece->item, piece->count, 0}, source);
    for (int slot = 0; stored && slot < INVENTORY_SLOTS; slot++)
        spawn_drop(world, inventory_take(stored, slot, INT32_MAX), source);
}

// A fire has burnt its wood, so only the rest of its recipe comes back.
static void refund(World *world, Entity who, KindId id)
{
    const Kind *kind = config_kind(world->config, id);
    if (kind->item.fuel == 0 && kind->building.purpose != PURPOSE_PLOT)
        player_receive(world, who, (Stack){id, 1, 0});
    for (int i = 0; kind->item.fuel > 0 && i < kind->item.recipe.count; i++) {
        const KindId part =
            config_find_kind(world->config, kind->item.recipe.entries[i].name, FOR_CARRIED);
        if (part != NO_SECTION && config_kind(world->config, part)->item.fuel == 0)
            player_receive(
                world, who,
                (Stack){part, kind->item.recipe.entries[i].amount / kind->item.yield, 0});
    }
}

void building_dismantle(World *world, Entity who, Entity building)
{
    const KindId kind = GET(world, Body, building)->kind;
    building_spill(world, building);
    spawn_remove(world, building);
    world_deed(world, who, DEED_DISMANTLE, kind);
    refund(world, who, kind);
}

void building_swing(World *world, Entity door)
{
    occupancy_leave(world, door, kind_of(world, door));
    GET(world, Piece, door)->open ^= true;
    occupancy_enter(world, door, kind_of(world, door));
    world_sound(world, door, "door");
}
