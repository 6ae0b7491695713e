#include "sim/query/pieces.h"

CellSlot cell_slot_of(const Kind *kind)
{
    if (kind->role != ROLE_BUILDING || kind->building.shape == SHAPE_LOOSE)
        return CELL_SLOT_COUNT;
    if (kind->building.shape == SHAPE_FLOOR)
        return CELL_SLOT_FLOOR;
    return kind->building.shape == SHAPE_ROOF ? CELL_SLOT_ROOF : CELL_SLOT_STANDING;
}

Entity piece_at(const World *world, Cell cell, CellSlot slot)
{
    const int32_t mark = terrain_contains(world->terrain, cell)
                             ? world->pieces[terrain_index(world->terrain, cell)][slot]
                             : 0;
    return mark ? ecs_in_slot(&world->ecs, mark - 1) : NOBODY;
}

bool is_burning(const World *world, Entity building)
{
    const Kind *kind = kind_of(world, building);
    if (kind->building.purpose == PURPOSE_BEACON)
        return world->progress.stage != STAGE_SEEKING && world->progress.beacon.id == building.id;
    return kind->item.flame > 0 &&
           (GET(world, Piece, building)->fuel > 0 || kind->building.purpose == PURPOSE_NONE);
}

bool stands_in(const World *world, Entity entity, Cell cell)
{
    const Vec2 place = flat(position_of(world, entity));
    return vec2_distance(place, cell_nearest_point(cell, place)) < kind_of(world, entity)->radius &&
           is_alive(world, entity);
}

bool cell_has_body(const World *world, Cell cell)
{
    for (int row = 0; row < ROW_COUNT(world, Machine); row++)
        if (stands_in(world, OWNER(world, Machine, row), cell))
            return true;
    return false;
}
