#include "save/snapshot.h"

#include <string.h>

#include "sim/state/restore.h"

size_t snapshot_size(const World *world)
{
    size_t size = 0;
    for (int index = 0; index < SHEET_COUNT; index++) {
        const Sheet sheet = world_sheet(world, index);
        size += sheet.stride * (size_t)sheet.count;
    }
    return size;
}

Snapshot snapshot_take(const World *world, const Snapshot *earlier, size_t *held)
{
    Snapshot snapshot = {.tick = world->tick};
    const bool same_ground =
        earlier->counts[SHEET_HEIGHTS] > 0 && world->changed_at < earlier->tick;
    for (int index = 0; index < SHEET_COUNT; index++) {
        const Sheet sheet = world_sheet(world, index);
        snapshot.counts[index] = sheet.count;
        snapshot.sheets[index] =
            same_ground && index >= SHEET_HEIGHTS && index <= SHEET_BIOMES
                ? shared_copy_again(&earlier->sheets[index], held)
                : shared_copy_new(sheet.rows, sheet.stride * (size_t)sheet.count,
                                  &earlier->sheets[index], held);
    }
    return snapshot;
}

void snapshot_free(Snapshot *snapshot, size_t *held)
{
    for (int index = 0; index < SHEET_COUNT; index++)
        shared_copy_free(&snapshot->sheets[index], held);
}

// Field by field, since a row may also hold pointers.
static void fill(const Snapshot *snapshot, World *world, int index)
{
    const Sheet sheet = world_sheet(world, index);
    char *rows = shared_copy_read(&snapshot->sheets[index]);
    if (sheet.count > 0 && sheet.fields->size == sheet.stride)
        memcpy(sheet.rows, rows, snapshot->sheets[index].size);
    else
        for (int row = 0; row < sheet.count; row++)
            for (int i = 0; i < sheet.field_count; i++)
                field_copy(&sheet.fields[i], sheet_row(&sheet, row),
                           rows + (size_t)row * sheet.stride);
    free(rows);
}

World *snapshot_restore(const Snapshot *snapshot, Config *config, Error *error)
{
    Terrain *extent = shared_copy_read(&snapshot->sheets[SHEET_TERRAIN]);
    World *world = world_blank(config, terrain_new(extent->width, extent->depth));
    free(extent);
    world_make_room(world, snapshot->counts[SHEET_SLOT_IDS], snapshot->counts[SHEET_FREE_SLOTS],
                    snapshot->counts[SHEET_SPROUTS]);
    for (int index = 0; index < SHEET_OWNERS; index++)
        fill(snapshot, world, index);
    for (int column = 0; column < COLUMN_COUNT; column++) {
        int32_t *owners = shared_copy_read(&snapshot->sheets[SHEET_OWNERS + column]);
        for (int row = 0; row < snapshot->counts[SHEET_OWNERS + column]; row++)
            ecs_add(&world->ecs, column, ecs_in_slot(&world->ecs, owners[row]));
        free(owners);
        fill(snapshot, world, SHEET_COMPONENTS + column);
    }
    if (world_restore(world, error))
        return world;
    world_free(world);
    return NULL;
}

ConfigSnapshot config_snapshot_take(const Config *config, const ConfigSnapshot *earlier,
                                    size_t *held)
{
    return (ConfigSnapshot){shared_copy_new(config->sections.items,
                                            sizeof(Section) * (size_t)config->sections.count,
                                            &earlier->sections, held),
                            config->difficulty};
}

Config *config_snapshot_restore(const ConfigSnapshot *snapshot, const Config *later)
{
    Config *config = config_clone(later);
    free(config->sections.items);
    config->sections.items = shared_copy_read(&snapshot->sections);
    config->sections.count = config->sections.capacity =
        (int)(snapshot->sections.size / sizeof(Section));
    config->difficulty = snapshot->difficulty;
    return config;
}
