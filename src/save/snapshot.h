// A world, or a config, as it was at one moment. Unlike a save it is only good for the world that
// it was taken of, and costs about as much as a tick. Each shares what it can with an earlier one,
// which may be all zero.
#pragma once

#include "save/shared_copy.h"
#include "sim/data/tables.h"

typedef struct PackedBatch {
    uint8_t *bytes;
    size_t size;
} PackedBatch;

typedef struct Snapshot {
    SharedCopy tables[TABLE_COUNT]; // but for the ground, and the creatures' rows
    SharedCopy heights;             // of the terrain's earthworks
    PackedBatch *creatures;
    int creature_count;
    Tick tick;
} Snapshot;

// `held` keeps count of the bytes that a family of snapshots has allocated.
Snapshot snapshot_take(const World *world, const Snapshot *earlier, size_t *held);
void snapshot_free(Snapshot *snapshot, size_t *held);

// These two take over the config, which must be the one that the world had. The first puts the
// world back as it was, at a cost that does not depend on the size of its map, and leaves its
// events alone. The second makes another world, which world_resume has yet to make ready.
void snapshot_restore(const Snapshot *snapshot, Config *config, World *world);
World *snapshot_unpack(const Snapshot *snapshot, Config *config, const World *world);

typedef struct ConfigSnapshot {
    SharedCopy sections;
    int difficulty;
    Brains brains;
    int named_brains;
} ConfigSnapshot;

ConfigSnapshot config_snapshot_take(const Config *config, const ConfigSnapshot *earlier,
                                    size_t *held);

// For a config that is known not to have changed.
ConfigSnapshot config_snapshot_again(const ConfigSnapshot *earlier, size_t *held);

void config_snapshot_free(ConfigSnapshot *snapshot, size_t *held);

// `later` is the config that it was taken of, or any that followed.
Config *config_snapshot_restore(const ConfigSnapshot *snapshot, const Config *later);
