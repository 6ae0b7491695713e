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

bool kinds_differ_in_shape(const Kind *a, const Kind *b)
{
    return a->role != b->role || a->solid != b->solid || a->gait.swims != b->gait.swims ||
           a->building.shape != b->building.shape || a->radius != b->radius ||
           a->height != b->height;
}

static bool is_alike_in(const World *other, const World *world, Entity entity)
{
    if (entity.slot >= other->ecs.ids.count || !HAS(other, Body, entity))
        return false;
    const Piece *piece = FIND(world, Piece, entity);
    return glms_vec3_eqv(position_of(world, entity), position_of(other, entity)) &&
           !kinds_differ_in_shape(kind_of(world, entity), kind_of(other, entity)) &&
           (!piece || piece->open == GET(other, Piece, entity)->open);
}

// A creature takes up no place.
void occupancy_hand_over(World *world, World *heir)
{
    for (int row = creature_count(world); row < ROW_COUNT(world, Body); row++) {
        const Entity entity = OWNER(world, Body, row);
        if (!is_alike_in(heir, world, entity))
            occupancy_leave(world, entity, kind_of(world, entity));
    }
    for (int row = creature_count(heir); row < ROW_COUNT(heir, Body); row++) {
        const Entity entity = OWNER(heir, Body, row);
        if (!is_alike_in(world, heir, entity))
            occupancy_enter(heir, entity, kind_of(heir, entity));
    }
}
