// A world, or a config, as it was at one moment. Unlike a save it is only good in the game that
// took it, and takes well under a millisecond. Each shares what it can with an earlier one of the
// same world, which may be all zero.
#pragma once

#include "save/shared_copy.h"
#include "sim/data/tables.h"

typedef struct Snapshot {
    SharedCopy tables[TABLE_COUNT];
    int counts[TABLE_COUNT];
    Tick tick;
} Snapshot;

// The bytes that one would take if it shared nothing.
size_t snapshot_size(const World *world);

Snapshot snapshot_take(const World *world, const Snapshot *earlier, size_t *held);
void snapshot_free(Snapshot *snapshot, size_t *held);

// Takes over the config, which must be the one that the world had. Null on failure.
World *snapshot_restore(const Snapshot *snapshot, Config *config, Error *error);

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
