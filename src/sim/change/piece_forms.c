#include "sim/change/piece_forms.h"

#include "sim/query/blocks.h"
#include "sim/query/roofs.h"

static void mark(World *world, Entity piece, Entities *stale)
{
    Fitted *fitted = fixture_index_fitted(world->fixtures, piece);
    if (!fitted->is_stale)
        ARRAY_PUSH(*stale, piece);
    fitted->is_stale = true;
}

static void mark_neighbours(World *world, Space space, Entities *stale)
{
    const Area near = area_grown((Area){space.cell, space.cell}, JOINT_REACH);
    AREA_EACH (cell, near)
        CLAIMS_EACH (claim, world->fixtures, cell)
            if (claim->slot != CELL_SLOT_NONE && abs(claim->level - space.level) <= 1)
                mark(world, claim->entity, stale);
}

static void mark_slopes_from(World *world, Space space, Entities *stale)
{
    const Area near = area_grown((Area){space.cell, space.cell}, ROOF_RUN);
    AREA_EACH (cell, near) {
        const Entity roof = piece_in(world, (Space){cell, space.level}, CELL_SLOT_ROOF);
        if (roof.id)
            mark(world, roof, stale);
    }
}

static void see_roof(World *world, Entity roof, Entities *seen)
{
    if (!roof.id || fixture_index_fitted(world->fixtures, roof)->is_seen)
        return;
    fixture_index_fitted(world->fixtures, roof)->is_seen = true;
    ARRAY_PUSH(*seen, roof);
}

static bool has_other_edges(const World *world, Entity roof)
{
    for (int side = 0; side < SIDES; side++)
        if (roof_edge(&(Survey){.world = world}, space_of(world, roof), side) !=
            form_of(world, roof)->edges[side])
            return true;
    return false;
}

// Spreads over the roofs from those that are stale. Wherever an edge now ends differently, all that
// rises from it is stale too.
static void mark_roofs(World *world, Entities *stale)
{
    Entities seen = {0};
    for (int i = 0; i < stale->count; i++)
        if (has_shape(kind_of(world, stale->items[i]), SHAPE_ROOF))
            see_roof(world, stale->items[i], &seen);
    for (int step = 0, next = 0; step < EDGE_REACH; step++)
        for (const int end = seen.count; next < end; next++)
            for (int direction = 0; direction < DIRECTIONS; direction++)
                see_roof(world,
                         piece_in(world,
                                  space_beside(space_of(world, seen.items[next]),
                                               direction_step(direction)),
                                  CELL_SLOT_ROOF),
                         &seen);
    ARRAY_EACH (const Entity, roof, seen) {
        fixture_index_fitted(world->fixtures, *roof)->is_seen = false;
        if (has_other_edges(world, *roof))
            mark_slopes_from(world, space_of(world, *roof), stale);
    }
    ARRAY_FREE(seen);
}

// A whole roof leans or does not, so a change in that spreads over it.
static void mark_lean_tos(World *world, Entities *stale)
{
    for (int i = 0; i < stale->count; i++) {
        if (!has_shape(kind_of(world, stale->items[i]), SHAPE_ROOF))
            continue;
        const Space space = space_of(world, stale->items[i]);
        const bool leans = roof_leans(&(Survey){.world = world}, space);
        for (int side = 0; side < SIDES; side++) {
            const Entity next =
                piece_in(world, space_beside(space, side_step(side)), CELL_SLOT_ROOF);
            if (next.id && fixture_index_fitted(world->fixtures, next)->form.leans != leans)
                mark(world, next, stale);
        }
    }
}

static void update_form(World *world, Entity piece, Blocks *blocks)
{
    const Survey survey = {.world = world};
    const PlacedPiece placed = placed_of(world, piece);
    Fitted *fitted = fixture_index_fitted(world->fixtures, piece);
    terrain_remove_blocks(world->terrain, piece.id, fitted->touched);
    *fitted = (Fitted){.form = form_find(&survey, &placed), .touched = NO_AREA};
    blocks->count = 0;
    piece_blocks(&survey, &placed, &fitted->form, blocks);
    ARRAY_EACH (Block, block, *blocks) {
        block->owner = piece.id;
        block->slot = piece.slot;
        terrain_add_block(world->terrain, block, &fitted->touched);
    }
    fixture_index_touch(world->fixtures, placed.space.cell);
}

static void update_fenced_cells(World *world, Cell around, Area *closed)
{
    Terrain *terrain = world->terrain;
    const Area near = area_overlap(area_grown((Area){around, around}, 1), terrain_area(terrain));
    AREA_EACH (cell, near) {
        const unsigned build = terrain_flags(terrain, cell) & CELL_BUILD_FLAGS;
        const unsigned fenced = barrier_in(world, cell).id ? CELL_FENCED : 0;
        if (fenced != (build & CELL_FENCED))
            terrain_change_cell(terrain, cell, build ^ CELL_FENCED);
        if (fenced > (build & CELL_FENCED))
            *closed = area_union(*closed, (Area){cell, cell});
    }
}

Area piece_forms_update(World *world)
{
    FixtureIndex *index = world->fixtures;
    Area closed = NO_AREA;
    if (index->changed.count == 0)
        return closed;
    Entities stale = {0};
    Blocks blocks = {0};
    ARRAY_EACH (const Space, space, index->changed) {
        mark_neighbours(world, *space, &stale);
        update_fenced_cells(world, space->cell, &closed);
    }
    index->changed.count = 0;
    mark_roofs(world, &stale);
    mark_lean_tos(world, &stale);
    ARRAY_EACH (const Entity, piece, stale)
        update_form(world, *piece, &blocks);
    ARRAY_FREE(blocks);
    ARRAY_FREE(stale);
    return closed;
}
