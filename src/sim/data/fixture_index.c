#include "sim/data/fixture_index.h"

FixtureIndex *fixture_index_new(const Terrain *terrain)
{
    FixtureIndex *index = NEW(FixtureIndex, 1);
    index->firsts = NEW(int32_t, FIXTURE_LISTS_ACROSS * FIXTURE_LISTS_ACROSS);
    index->patches_across = terrain->width / PATCH_SIZE + 1;
    index->patch_revisions =
        NEW(uint32_t, index->patches_across * (terrain->depth / PATCH_SIZE + 1));
    ARRAY_PUSH(index->claims, (Claim){0}); // so that 0 can end a list
    return index;
}

void fixture_index_free(FixtureIndex *index)
{
    if (!index)
        return;
    free(index->firsts);
    free(index->patch_revisions);
    ARRAY_FREE(index->claims);
    ARRAY_FREE(index->fitted);
    ARRAY_FREE(index->changed);
    free(index);
}

// A list is kept in order of id, so that history does not affect it.
void fixture_index_add(FixtureIndex *index, Entity entity, Space space, CellSlot slot)
{
    if (!index->free_claim) {
        index->free_claim = index->claims.count;
        ARRAY_PUSH(index->claims, (Claim){0});
    }
    Claim *claims = index->claims.items;
    const int32_t number = index->free_claim;
    index->free_claim = claims[number].next;
    int32_t *place = &index->firsts[fixture_list_of(space.cell)];
    while (*place && claims[*place].entity.id > entity.id)
        place = &claims[*place].next;
    claims[number] = (Claim){.entity = entity,
                             .next = *place,
                             .x = (int16_t)space.cell.x,
                             .z = (int16_t)space.cell.z,
                             .level = (uint8_t)space.level,
                             .slot = (uint8_t)slot};
    *place = number;
}

void fixture_index_remove(FixtureIndex *index, Entity entity, Cell cell)
{
    for (int32_t *place = &index->firsts[fixture_list_of(cell)]; *place;) {
        const int32_t number = *place;
        Claim *claim = &index->claims.items[number];
        if (claim->entity.id != entity.id) {
            place = &claim->next;
            continue;
        }
        *place = claim->next;
        claim->next = index->free_claim;
        index->free_claim = number;
    }
}

Fitted *fixture_index_fitted(FixtureIndex *index, Entity entity)
{
    while (index->fitted.count <= entity.slot)
        ARRAY_PUSH(index->fitted, (Fitted){.touched = NO_AREA});
    return &index->fitted.items[entity.slot];
}

void fixture_index_touch(FixtureIndex *index, Cell cell)
{
    index->patch_revisions[cell.z / PATCH_SIZE * index->patches_across + cell.x / PATCH_SIZE]++;
}
