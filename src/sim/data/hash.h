// A fingerprint of a whole world.
#pragma once

#include "sim/data/tables.h"

// Of the whole state, and of nothing else.
uint64_t world_hash(const World *world);

// Of one of so many equal slices of each table's rows, at that share of the cost.
uint64_t world_hash_slice(const World *world, int slice, int slices);

typedef struct RowRange {
    int first, end;
} RowRange;

// Mixes one field of some rows into a hash.
uint64_t hash_field(uint64_t hash, const Config *config, const Table *table, const Field *field,
                    RowRange rows);
