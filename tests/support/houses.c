#include "support/houses.h"

void raise_hillside(Rig *rig, float slope)
{
    const Area hill = {{50, 45}, {85, 85}};
    AREA_EACH (corner, hill)
        terrain_set_corner(rig->world->terrain, corner, slope * (float)(corner.x - hill.low.x));
    run(rig, "tp 45 64\nstep");
}

void aim_at(Rig *rig, vec3s point)
{
    const vec3s towards = glms_vec3_sub(point, eye_of(rig->world, first_player(rig->world)));
    run(rig, "look %s %s", number_text(yaw_of(flat(towards))).text,
        number_text(arctangent(towards.y, vec2_length(flat(towards)))).text);
}

static bool are_alike(const Form *a, const Form *b)
{
    bool alike = a->foot == b->foot && a->head == b->head && a->threshold == b->threshold &&
                 a->arms == b->arms && a->rails == b->rails && a->filled == b->filled &&
                 a->runs_north == b->runs_north && a->has_leg == b->has_leg && a->leans == b->leans;
    for (int side = 0; side < SIDES; side++)
        alike &= a->edges[side] == b->edges[side] && a->reach[side] == b->reach[side];
    for (int i = 0; i < 9; i++)
        alike &= a->heights[i / 3][i % 3] == b->heights[i / 3][i % 3];
    return alike;
}

static bool is_in_terrain(const Terrain *terrain, const Block *wanted, Entity owner)
{
    if (!terrain_contains(terrain, cell_at(wanted->centre)))
        return true;
    BLOCKS_EACH (block, terrain, cell_at(wanted->centre))
        if (block->owner == owner.id && vec2_distance(block->centre, wanted->centre) == 0 &&
            block->top == wanted->top && block->bottom == wanted->bottom)
            return true;
    return false;
}

void check_forms(const World *world)
{
    const Survey survey = {.world = world};
    Blocks blocks = {0};
    for (int row = 0; row < ROW_COUNT(world, Piece); row++) {
        const Entity piece = OWNER(world, Piece, row);
        const PlacedPiece placed = placed_of(world, piece);
        if (cell_slot_of(placed.kind) == CELL_SLOT_NONE)
            continue;
        const Form form = form_find(&survey, &placed);
        bool is_current = are_alike(&form, form_of(world, piece));
        blocks.count = 0;
        piece_blocks(&survey, &placed, &form, &blocks);
        ARRAY_EACH (const Block, block, blocks)
            is_current &= is_in_terrain(world->terrain, block, piece);
        CHECK(is_current, "seed %d, tick %d: %s %u is stale", (int)world->seed, world->tick,
              config_name(world->config, GET(world, Body, piece)->kind), piece.id);
    }
    ARRAY_FREE(blocks);
    const Area all = terrain_area(world->terrain);
    AREA_EACH (cell, all) {
        CHECK(!(terrain_flags(world->terrain, cell) & CELL_FENCED) == !barrier_in(world, cell).id,
              "seed %d: cell %d %d is stale", (int)world->seed, cell.x, cell.z);
        BLOCKS_EACH (block, world->terrain, cell)
            CHECK(ecs_exists(&world->ecs, (Entity){block->slot, block->owner}),
                  "a block outlives piece %u", block->owner);
    }
}
