#include "sim/change/occupancy.h"

#include "sim/change/piece_forms.h"
#include "sim/query/anatomy.h"
#include "sim/query/pieces.h"
#include "sim/query/placement.h"

// One of the spaces that a fixture takes up.
static Space space_taken(const World *world, Entity entity, int number)
{
    const Space space = space_of(world, entity);
    return (Space){cell_to_side(space.cell, side_faced(GET(world, Body, entity)->yaw), number),
                   space.level};
}

// What is loose moves by itself, and so is not indexed.
static bool is_fixed(const Kind *kind)
{
    return role_in(kind->role, FOR_FIXTURES) && !is_loose(kind);
}

void occupancy_enter(World *world, Entity entity, const Kind *kind)
{
    FixtureIndex *index = world->fixtures;
    const CellSlot slot = cell_slot_of(kind);
    if (is_round(kind))
        terrain_add_solid(world->terrain, solid_of(entity, GET(world, Body, entity), kind));
    if (!is_fixed(kind))
        return;
    if (!is_round(kind))
        index->widest = max_float(index->widest, kind->radius);
    if (kind->role == ROLE_BUILDING)
        *fixture_index_fitted(index, entity) = (Fitted){.touched = NO_AREA};
    for (int i = 0; i < cells_taken(kind); i++) {
        const Space space = space_taken(world, entity, i);
        if (!terrain_contains(world->terrain, space.cell))
            break;
        fixture_index_add(index, entity, space, slot);
        if (needs_hatch(kind))
            fixture_index_add(index, entity, space_above(space, 1), CELL_SLOT_HATCH);
        if (slot != CELL_SLOT_NONE)
            ARRAY_PUSH(index->changed, space);
    }
}

void occupancy_leave(World *world, Entity entity, const Kind *kind)
{
    FixtureIndex *index = world->fixtures;
    if (is_round(kind))
        terrain_remove_solid(world->terrain, solid_of(entity, GET(world, Body, entity), kind));
    if (!is_fixed(kind))
        return;
    for (int i = 0; i < cells_taken(kind); i++) {
        const Space space = space_taken(world, entity, i);
        if (!terrain_contains(world->terrain, space.cell))
            break;
        fixture_index_remove(index, entity, space.cell);
        if (cell_slot_of(kind) == CELL_SLOT_NONE)
            continue;
        ARRAY_PUSH(index->changed, space);
        fixture_index_touch(index, space.cell);
    }
    if (kind->role != ROLE_BUILDING)
        return;
    Fitted *fitted = fixture_index_fitted(index, entity);
    terrain_remove_blocks(world->terrain, entity.id, fitted->touched);
    fitted->touched = NO_AREA;
}

// In saves of format 1, a built wall made its cell a map's wall too. Nothing else ever stands in
// one.
static void clear_walls_under_pieces(World *world)
{
    Terrain *terrain = world->terrain;
    for (int row = 0; row < ROW_COUNT(world, Piece); row++) {
        const Entity piece = OWNER(world, Piece, row);
        const Space space = space_of(world, piece);
        if (space.level == 0 && cell_slot_of(kind_of(world, piece)) == CELL_SLOT_STANDING &&
            terrain_flags(terrain, space.cell) & CELL_BUILT)
            terrain->flags[terrain_index(terrain, space.cell)] &= (uint8_t)~CELL_WALL;
    }
}

void occupancy_rebuild(World *world)
{
    Terrain *terrain = world->terrain;
    clear_walls_under_pieces(world);
    for (int i = 0; i < terrain->width * terrain->depth; i++)
        terrain->flags[i] &= CELL_WALL | CELL_POOL;
    terrain_finish(terrain);
    for (int row = creature_count(world); row < ROW_COUNT(world, Body); row++)
        occupancy_enter(world, OWNER(world, Body, row), kind_of(world, OWNER(world, Body, row)));
    piece_forms_update(world);
}

bool kinds_differ_in_shape(const Kind *a, const Kind *b)
{
    return a->role != b->role || a->solid != b->solid || a->gait.swims != b->gait.swims ||
           a->building.shape != b->building.shape || a->radius != b->radius ||
           a->height != b->height || a->building.thickness != b->building.thickness ||
           a->building.stilts != b->building.stilts || a->building.purpose != b->building.purpose;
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
void occupancy_hand_over(World *world, World *earlier)
{
    for (int row = creature_count(world); row < ROW_COUNT(world, Body); row++) {
        const Entity entity = OWNER(world, Body, row);
        if (!is_alike_in(earlier, world, entity))
            occupancy_leave(world, entity, kind_of(world, entity));
    }
    for (int row = creature_count(earlier); row < ROW_COUNT(earlier, Body); row++) {
        const Entity entity = OWNER(earlier, Body, row);
        if (!is_alike_in(world, earlier, entity))
            occupancy_enter(earlier, entity, kind_of(earlier, entity));
    }
    piece_forms_update(earlier);
}
