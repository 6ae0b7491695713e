#include "save/snapshot.h"

#include <string.h>

#include "save/delta.h"
#include "sim/create.h"
#include "sim/data/batch.h"
#include "sim/restore.h"

enum { MOST_BYTES_PER_CREATURE = 512, LARGEST_BATCH = MOST_BYTES_PER_CREATURE * BATCH_ROWS };

typedef struct Packing {
    const World *world;
    const Snapshot *snapshot;
} Packing;

// Only the heights change by themselves, and those are kept as earthworks. The flags follow from
// them and from the entities.
static bool is_ground(int table)
{
    return table == TABLE_TERRAIN || (table >= TABLE_HEIGHTS && table <= TABLE_BIOMES);
}

static int batch_count(const Snapshot *snapshot)
{
    return (snapshot->creature_count + BATCH_ROWS - 1) / BATCH_ROWS;
}

static int rows_in_batch(const Snapshot *snapshot, int batch)
{
    return min_int(snapshot->creature_count - batch * BATCH_ROWS, BATCH_ROWS);
}

// The creatures' slots, and then each of their components. False after the last.
static bool next_part(const World *world, int *index, Table *table)
{
    do {
        *index = *index == 0 ? TABLE_OWNERS + COLUMN_Mind : max_int(*index + 1, TABLE_COMPONENTS);
        if (*index == TABLE_COUNT)
            return false;
        *table = world_table(world, *index);
    } while (table->member_count == 0);
    return true;
}

static void pack_batch(void *context, int batch, int thread)
{
    const Packing *packing = context;
    const int count = rows_in_batch(packing->snapshot, batch);
    Table table;
    uint8_t bytes[LARGEST_BATCH];
    uint8_t *end = bytes;
    (void)thread;
    for (int index = 0; next_part(packing->world, &index, &table);) {
        ASSERT(delta_bound(table.stride, count) <= (size_t)(bytes + sizeof bytes - end));
        end = delta_pack(end, table_row(&table, batch * BATCH_ROWS), table.stride, count);
    }
    const size_t size = (size_t)(end - bytes) + sizeof(uint32_t); // unpacking reads past the end
    packing->snapshot->creatures[batch] =
        (PackedBatch){memcpy(memory_resize(NULL, 1, size), bytes, size), size};
}

static void unpack_batch(void *context, int batch, int thread)
{
    const Packing *packing = context;
    const uint8_t *packed = packing->snapshot->creatures[batch].bytes;
    Table table;
    (void)thread;
    for (int index = 0; next_part(packing->world, &index, &table);)
        packed = delta_unpack(packed, table_row(&table, batch * BATCH_ROWS), table.stride,
                              rows_in_batch(packing->snapshot, batch));
}

static SharedCopy copy_heights(const Terrain *terrain, const SharedCopy *earlier, size_t *held)
{
    float *heights = NEW(float, terrain->earthworks.count);
    for (int i = 0; i < terrain->earthworks.count; i++) {
        const Cell corner = terrain->earthworks.items[i].corner;
        heights[i] = terrain_corner(terrain, corner.x, corner.z);
    }
    const SharedCopy copy =
        shared_copy_new(heights, sizeof(float) * (size_t)terrain->earthworks.count, earlier, held);
    free(heights);
    return copy;
}

Snapshot snapshot_take(const World *world, const Snapshot *earlier, size_t *held)
{
    Snapshot snapshot = {.heights = copy_heights(world->terrain, &earlier->heights, held),
                         .creature_count = creature_count(world),
                         .tick = world->tick};
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        if (!is_ground(index))
            snapshot.tables[index] = shared_copy_new(
                table.rows, table.stride * (size_t)(table.count - table.member_count),
                &earlier->tables[index], held);
    }
    snapshot.creatures = NEW(PackedBatch, batch_count(&snapshot));
    world_share_out_all(world, batch_count(&snapshot), pack_batch, &(Packing){world, &snapshot});
    for (int i = 0; i < batch_count(&snapshot); i++)
        *held += snapshot.creatures[i].size;
    return snapshot;
}

void snapshot_free(Snapshot *snapshot, size_t *held)
{
    for (int index = 0; index < TABLE_COUNT; index++)
        shared_copy_free(&snapshot->tables[index], held);
    shared_copy_free(&snapshot->heights, held);
    for (int i = 0; i < batch_count(snapshot); i++) {
        *held -= snapshot->creatures[i].size;
        free(snapshot->creatures[i].bytes);
    }
    free(snapshot->creatures);
}

static int rows_kept(const Snapshot *snapshot, const World *world, int index)
{
    return (int)(snapshot->tables[index].size / world_table(world, index).stride);
}

// Field by field if a row also holds pointers.
static void fill(const Snapshot *snapshot, World *world, int index)
{
    const Table table = world_table(world, index);
    if (index != TABLE_WORLD && index != TABLE_FLOWS) {
        shared_copy_read_into(&snapshot->tables[index], table.rows);
        return;
    }
    char *rows = shared_copy_read(&snapshot->tables[index]);
    for (int row = 0; row < table.count; row++)
        for (int i = 0; i < table.field_count; i++)
            field_copy(&table.fields[i], table_row(&table, row), rows + (size_t)row * table.stride);
    free(rows);
}

static void fill_all(const Snapshot *snapshot, World *world)
{
    world_make_room(
        world, (RowCounts){.slots = rows_kept(snapshot, world, TABLE_SLOT_IDS),
                           .free_slots = rows_kept(snapshot, world, TABLE_FREE_SLOTS),
                           .sprouts = rows_kept(snapshot, world, TABLE_SPROUTS),
                           .places = rows_kept(snapshot, world, TABLE_PLACES),
                           .players = rows_kept(snapshot, world, TABLE_OWNERS + COLUMN_Player)});
    ecs_add_members(&world->ecs, snapshot->creature_count);
    for (int column = 0; column < COLUMN_COUNT; column++)
        ecs_add_rows(&world->ecs, column, rows_kept(snapshot, world, TABLE_OWNERS + column));
    for (int index = 0; index < TABLE_COUNT; index++)
        if (!is_ground(index))
            fill(snapshot, world, index);
    world_share_out_all(world, batch_count(snapshot), unpack_batch, &(Packing){world, snapshot});
    ecs_index_rows(&world->ecs);
}

// `dug` is the terrain that it was taken of, as it is now.
static void restore_heights(const Snapshot *snapshot, const Terrain *dug, Terrain *terrain)
{
    float *heights = shared_copy_read(&snapshot->heights);
    for (int i = 0; i < dug->earthworks.count; i++) {
        const Earthwork work = dug->earthworks.items[i];
        const float height =
            (size_t)i < snapshot->heights.size / sizeof(float) ? heights[i] : work.first_height;
        if (height != terrain_corner(terrain, work.corner.x, work.corner.z))
            terrain_set_corner(terrain, work.corner, height);
    }
    free(heights);
}

void snapshot_restore(const Snapshot *snapshot, Config *config, World *world)
{
    World *heir = world_begin_rollback(config, world);
    fill_all(snapshot, heir);
    restore_heights(snapshot, heir->terrain, heir->terrain);
    world_finish_rollback(world, heir);
}

World *snapshot_unpack(const Snapshot *snapshot, Config *config, const World *world)
{
    World *other = world_blank(config, terrain_copy_ground(world->terrain));
    fill_all(snapshot, other);
    restore_heights(snapshot, world->terrain, other->terrain);
    return other;
}

ConfigSnapshot config_snapshot_take(const Config *config, const ConfigSnapshot *earlier,
                                    size_t *held)
{
    const size_t size = sizeof(Section) * (size_t)config->sections.count;
    return (ConfigSnapshot){
        .sections = shared_copy_new(config->sections.items, size, &earlier->sections, held),
        .difficulty = config->difficulty,
        .brains = brains_share(&config->brains),
        .named_brains = config->named_brains};
}

ConfigSnapshot config_snapshot_again(const ConfigSnapshot *earlier, size_t *held)
{
    ConfigSnapshot snapshot = *earlier;
    snapshot.sections = shared_copy_again(&earlier->sections, held);
    snapshot.brains = brains_share(&earlier->brains);
    return snapshot;
}

void config_snapshot_free(ConfigSnapshot *snapshot, size_t *held)
{
    shared_copy_free(&snapshot->sections, held);
    brains_release(&snapshot->brains);
}

Config *config_snapshot_restore(const ConfigSnapshot *snapshot, const Config *later)
{
    Config *config = config_clone(later);
    free(config->sections.items);
    config->sections.items = shared_copy_read(&snapshot->sections);
    config->sections.count = config->sections.capacity =
        (int)(snapshot->sections.size / sizeof(Section));
    config->difficulty = snapshot->difficulty;
    brains_release(&config->brains);
    config->brains = brains_share(&snapshot->brains);
    config->named_brains = snapshot->named_brains;
    return config;
}
