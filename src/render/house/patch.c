#include "render/house/patch.h"

#include "render/house/floors.h"
#include "render/house/merge.h"
#include "render/house/piece_mesh.h"

#define SWING_TIME 0.3f
#define HIGHEST_TRIM 2.0f // a chimney, above its roof

enum { HARM_STAGES = 5, FURTHEST_INFLUENCE = WIDEST_SPAN };

static Area cells_of(const Patch *patch, const World *world, int margin)
{
    const Area own = {patch->first,
                      {patch->first.x + PATCH_SIZE - 1, patch->first.z + PATCH_SIZE - 1}};
    return area_overlap(area_grown(own, margin), terrain_area(world->terrain));
}

void patch_free(Patch *patch)
{
    light_map_free(&patch->light);
    ARRAY_FREE(patch->pieces);
    ARRAY_FREE(patch->leaves);
}

static bool is_swinging(const World *world, const Leaf *leaf)
{
    return HAS(world, Piece, leaf->door) &&
           leaf->ajar != (float)GET(world, Piece, leaf->door)->open;
}

static uint64_t hash_swings(uint64_t hash, const Patch *patch, const World *world)
{
    ARRAY_EACH (const Leaf, leaf, patch->leaves)
        hash = is_swinging(world, leaf) ? hash_mix(hash, leaf->door.id) : hash;
    return hash;
}

// Revisions only grow, so their sum will do.
uint64_t patch_stamp(const Patch *patch, const World *world)
{
    const Terrain *terrain = world->terrain;
    const FixtureIndex *index = world->fixtures;
    const Area cells = cells_of(patch, world, LIGHT_REACH);
    const Area near = {{cells.low.x / PATCH_SIZE, cells.low.z / PATCH_SIZE},
                       {cells.high.x / PATCH_SIZE, cells.high.z / PATCH_SIZE}};
    uint64_t stamp =
        terrain->chunk_revisions[patch->first.z / CHUNK_SIZE * chunks_across(terrain->width) +
                                 patch->first.x / CHUNK_SIZE];
    AREA_EACH (at, near)
        stamp += index->patch_revisions[at.z * index->patches_across + at.x];
    ARRAY_EACH (const Entity, fire, patch->light.fires)
        if (HAS(world, Piece, *fire) && is_burning(world, *fire))
            stamp = hash_mix(stamp, fire->id);
    return hash_swings(stamp, patch, world);
}

// In stages, so that not every scratch is a new mesh.
static float harm_of(const World *world, Entity piece)
{
    const float share = GET(world, Health, piece)->wounds / kind_of(world, piece)->hp;
    return min_float(ceilf(share * HARM_STAGES) / HARM_STAGES, 1);
}

static const Leaf *leaf_of(const Patch *patch, Entity door)
{
    ARRAY_EACH (const Leaf, leaf, patch->leaves)
        if (leaf->door.id == door.id)
            return leaf;
    return NULL;
}

static void note_piece(Patch *patch, const World *world, Entity piece)
{
    const Kind *kind = kind_of(world, piece);
    const Form *form = form_of(world, piece);
    const bool is_open = GET(world, Piece, piece)->open;
    const float looks[] = {harm_of(world, piece), HAS(world, Falling, piece), is_open,
                           (float)kind->tint};
    ARRAY_PUSH(patch->pieces, piece);
    if (kind->building.purpose == PURPOSE_DOOR && !leaf_of(patch, piece))
        ARRAY_PUSH(patch->leaves, (Leaf){piece, is_open});
    patch->signature =
        hash_bytes(hash_bytes(patch->signature, form, sizeof *form), looks, sizeof looks);
    patch->heights = (Interval){min_float(patch->heights.low, form->foot),
                                max_float(patch->heights.high, form->head + HIGHEST_TRIM)};
}

static void forget_lost_doors(Patch *patch, const World *world)
{
    int kept = 0;
    ARRAY_EACH (const Leaf, leaf, patch->leaves)
        if (HAS(world, Piece, leaf->door))
            patch->leaves.items[kept++] = *leaf;
    patch->leaves.count = kept;
}

void patch_survey(Patch *patch, const World *world, const KindSet *meshed)
{
    const Area own = cells_of(patch, world, 0);
    const Area near = cells_of(patch, world, FURTHEST_INFLUENCE);
    light_map_make(&patch->light, world, patch->first);
    forget_lost_doors(patch, world);
    patch->signature = hash_swings(light_map_hash(&patch->light), patch, world);
    patch->pieces.count = 0;
    patch->heights = (Interval){INFINITY, -INFINITY};
    AREA_EACH (cell, own) {
        const Corners ground = terrain_corners(world->terrain, cell);
        patch->signature = hash_bytes(patch->signature, &ground, sizeof ground);
        patch->heights.low = min_float(patch->heights.low, ground.north_west);
        patch->heights.high = max_float(patch->heights.high, ground.north_west);
    }
    AREA_EACH (cell, near)
        CLAIMS_EACH (claim, world->fixtures, cell) {
            if (claim->slot >= CELL_SLOT_HATCH)
                continue;
            patch->signature = hash_mix(patch->signature, claim->entity.id);
            if (area_contains(own, cell) &&
                kind_set_has(meshed, GET(world, Body, claim->entity)->kind) &&
                cell_equal(cell, space_of(world, claim->entity).cell))
                note_piece(patch, world, claim->entity);
        }
}

static void add_piece(Draft draft, Entity piece, float ajar)
{
    const World *world = draft.survey->world;
    const PlacedPiece placed = placed_of(world, piece);
    draft.piece = &placed;
    draft.form = form_of(world, piece);
    draft.level = placed.space.level;
    draft.harm = harm_of(world, piece);
    draft.ajar = ajar;
    draft.trembles = HAS(world, Falling, piece);
    draft.is_ancient = HAS(world, Feature, piece);
    piece_mesh_add(&draft);
}

// Close by, a quad is kept short enough for a torch in the hand to light it well.
void patch_add_quads(const Patch *patch, const World *world, Detail detail, Quads *quads)
{
    static const Tolerance tolerances[DETAIL_COUNT] = {
        {3.2f, 0.02f}, {2 * PATCH_SIZE, 0.08f}, {2 * PATCH_SIZE, 0.25f}};
    const Draft draft = {.survey = &(Survey){.world = world},
                         .light = &patch->light,
                         .quads = quads,
                         .detail = detail};
    const Area cells = cells_of(patch, world, 0);
    ARRAY_EACH (const Entity, piece, patch->pieces) {
        const Leaf *leaf = leaf_of(patch, *piece);
        if (!leaf || !is_swinging(world, leaf))
            add_piece(draft, *piece, leaf ? leaf->ajar : 0);
    }
    AREA_EACH (cell, cells)
        floors_add_earth(&draft, cell);
    quads_merge(quads, tolerances[detail]);
}

void patch_swing_doors(Patch *patch, const World *world, float seconds, Quads *quads)
{
    const float step = seconds > 0 ? seconds / SWING_TIME : 1;
    ARRAY_EACH (Leaf, leaf, patch->leaves) {
        if (!is_swinging(world, leaf))
            continue;
        leaf->ajar = clamp(leaf->ajar + (GET(world, Piece, leaf->door)->open ? step : -step), 0, 1);
        if (is_swinging(world, leaf))
            add_piece((Draft){.survey = &(Survey){.world = world},
                              .light = &patch->light,
                              .quads = quads},
                      leaf->door, smooth_step(0, 1, leaf->ajar));
    }
}
