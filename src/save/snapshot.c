#include "save/snapshot.h"

#include <string.h>

#include "sim/create.h"
#include "sim/restore.h"

size_t snapshot_size(const World *world)
{
    size_t size = 0;
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        size += table.stride * (size_t)table.count;
    }
    return size;
}

Snapshot snapshot_take(const World *world, const Snapshot *earlier, size_t *held)
{
    Snapshot snapshot = {.tick = world->tick};
    const bool same_ground =
        earlier->counts[TABLE_HEIGHTS] > 0 && world->changed_at < earlier->tick;
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        snapshot.counts[index] = table.count;
        snapshot.tables[index] =
            same_ground && index >= TABLE_HEIGHTS && index <= TABLE_BIOMES
                ? shared_copy_again(&earlier->tables[index], held)
                : shared_copy_new(table.rows, table.stride * (size_t)table.count,
                                  &earlier->tables[index], held);
    }
    return snapshot;
}

void snapshot_free(Snapshot *snapshot, size_t *held)
{
    for (int index = 0; index < TABLE_COUNT; index++)
        shared_copy_free(&snapshot->tables[index], held);
}

// Field by field, since a row may also hold pointers.
static void fill(const Snapshot *snapshot, World *world, int index)
{
    const Table table = world_table(world, index);
    char *rows = shared_copy_read(&snapshot->tables[index]);
    if (table.count > 0 && table.fields->size == table.stride)
        memcpy(table.rows, rows, snapshot->tables[index].size);
    else
        for (int row = 0; row < table.count; row++)
            for (int i = 0; i < table.field_count; i++)
                field_copy(&table.fields[i], table_row(&table, row),
                           rows + (size_t)row * table.stride);
    free(rows);
}

World *snapshot_restore(const Snapshot *snapshot, Config *config, Error *error)
{
    Terrain *extent = shared_copy_read(&snapshot->tables[TABLE_TERRAIN]);
    World *world = world_blank(config, terrain_new(extent->width, extent->depth));
    free(extent);
    world_make_room(world, snapshot->counts[TABLE_SLOT_IDS], snapshot->counts[TABLE_FREE_SLOTS],
                    snapshot->counts[TABLE_SPROUTS],
                    snapshot->counts[TABLE_OWNERS + COLUMN_Player]);
    for (int index = 0; index < TABLE_OWNERS; index++)
        fill(snapshot, world, index);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int32_t *owners = shared_copy_read(&snapshot->tables[TABLE_OWNERS + column]);
        for (int row = 0; row < snapshot->counts[TABLE_OWNERS + column]; row++)
            ecs_add(&world->ecs, column, ecs_in_slot(&world->ecs, owners[row]));
        free(owners);
        fill(snapshot, world, TABLE_COMPONENTS + column);
    }
    if (world_restore(world, error))
        return world;
    world_free(world);
    return NULL;
}

ConfigSnapshot config_snapshot_take(const Config *config, const ConfigSnapshot *earlier,
                                    size_t *held)
{
    return (ConfigSnapshot){
        shared_copy_new(config->sections.items, sizeof(Section) * (size_t)config->sections.count,
                        &earlier->sections, held),
        config->difficulty, brains_share(&config->brains), config->named_brains};
}

ConfigSnapshot config_snapshot_again(const ConfigSnapshot *earlier, size_t *held)
{
    return (ConfigSnapshot){shared_copy_again(&earlier->sections, held), earlier->difficulty,
                            brains_share(&earlier->brains), earlier->named_brains};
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
