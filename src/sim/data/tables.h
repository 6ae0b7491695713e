// The whole state of a world as a list of arrays, each with its field table. The hash and saves are
// both made by walking this list, so they cannot disagree about what the state is.
#pragma once

#include "sim/data/fields.h"
#include "sim/data/world.h"

typedef struct Table {
    const char *name; // as saves know it; tables of one name have their rows in common
    const Field *fields;
    int field_count;
    void *rows;
    size_t stride;
    int count;
    // The first of the rows may be the archetype's members', which lie apart from the rest.
    void *members;
    int member_count;
} Table;

enum {
    TABLE_TERRAIN,
    TABLE_SLOT_IDS,
    TABLE_FREE_SLOTS,
    TABLE_WORLD,
    TABLE_FLOWS,
    TABLE_HEIGHTS,
    TABLE_FLAGS,
    TABLE_BIOMES,
    TABLE_TILES,
    TABLE_RUINS,
    TABLE_SPROUTS,
    TABLE_PLACES,
    TABLE_OWNERS,
    TABLE_COMPONENTS = TABLE_OWNERS + COLUMN_COUNT,
    TABLE_COUNT = TABLE_COMPONENTS + COLUMN_COUNT
};

// Valid until the world changes. Only a world that is being loaded may be written through it.
Table world_table(const World *world, int index);

static inline void *table_row(const Table *table, int row)
{
    return row < table->member_count
               ? (char *)table->members + (size_t)row * table->stride
               : (char *)table->rows + (size_t)(row - table->member_count) * table->stride;
}

// True if it has rows, and they are that field's values, one after another.
static inline bool table_is_array_of(const Table *table, const Field *field)
{
    return table->stride == field->size && table->count > 0 && table->member_count == 0;
}

// True if the field's numbers stand for names, which mean the same in any version and any config.
bool field_is_named(const Field *field);

// One more than the highest number that has a name. The numbers of a set are its bits.
int field_name_count(const Config *config, const Field *field);

// Null if the number has none.
const char *field_name_of(const Config *config, const Field *field, int number);

// And back: negative if the name stands for nothing. The config learns any new name of a state or a
// param.
int field_number_named(Config *config, const Field *field, const char *name);
