#include "sim/change/occupancy.h"

#include "sim/query/anatomy.h"
#include "sim/query/pieces.h"

// Its mark in the index, or null. A change of config can leave two pieces wanting one place, and
// then the first has it.
static int32_t *place_in_index(const World *world, Entity entity, const Kind *kind)
{
    const Cell cell = cell_at(flat(position_of(world, entity)));
    if (cell_slot_of(kind) == CELL_SLOT_COUNT || !terrain_contains(world->terrain, cell))
        return NULL;
    return &world->pieces[terrain_index(world->terrain, cell)][cell_slot_of(kind)];
}

void occupancy_enter(World *world, Entity entity, const Kind *kind)
{
    const Body *body = GET(world, Body, entity);
    const Cell cell = cell_at(flat(body->position));
    int32_t *mark = place_in_index(world, entity, kind);
    if (kind->solid)
        terrain_add_solid(world->terrain, solid_of(entity, body, kind));
    if (!mark || *mark)
        return;
    *mark = entity.slot + 1;
    if (fills_cell(kind) && !GET(world, Piece, entity)->open &&
        !(terrain_flags(world->terrain, cell) & CELL_BUILD_FLAGS))
        terrain_change_cell(world->terrain, cell,
                            CELL_BUILT |
                                (kind->building.shape == SHAPE_WALL ? CELL_WALL : CELL_FENCE));
}

void occupancy_leave(World *world, Entity entity, const Kind *kind)
{
    const Body *body = GET(world, Body, entity);
    const Cell cell = cell_at(flat(body->position));
    int32_t *mark = place_in_index(world, entity, kind);
    if (kind->solid)
        terrain_remove_solid(world->terrain, solid_of(entity, body, kind));
    if (!mark || *mark != entity.slot + 1)
        return;
    *mark = 0;
    if (fills_cell(kind) && terrain_flags(world->terrain, cell) & CELL_BUILT)
        terrain_change_cell(world->terrain, cell, 0);
}

void occupancy_rebuild(World *world)
{
    Terrain *terrain = world->terrain;
    for (int i = 0; i < terrain->width * terrain->depth; i++)
        terrain->flags[i] &= terrain->flags[i] & CELL_BUILT ? 0 : CELL_WALL | CELL_POOL;
    terrain_finish(terrain);
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        occupancy_enter(world, OWNER(world, Body, row), kind_of(world, OWNER(world, Body, row)));
}
