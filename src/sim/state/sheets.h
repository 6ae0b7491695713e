// The whole state of a world as a list of arrays, each with its field table. The hash and saves are
// both made by walking this list, so they cannot disagree about what the state is.
#pragma once

#include "sim/world.h"

// The scope of a field that the hash leaves out.
enum { UNHASHED = 1 };

typedef struct Sheet {
    const char *name; // sheets of one name have their rows in common
    const Field *fields;
    int field_count;
    void *rows;
    size_t stride;
    int count;
} Sheet;

enum {
    SHEET_TERRAIN,
    SHEET_SLOT_IDS,
    SHEET_FREE_SLOTS,
    SHEET_WORLD,
    SHEET_TRAILS,
    SHEET_HEIGHTS,
    SHEET_FLAGS,
    SHEET_BIOMES,
    SHEET_TILES,
    SHEET_RUINS,
    SHEET_SPROUTS,
    SHEET_OWNERS,
    SHEET_COMPONENTS = SHEET_OWNERS + COLUMN_COUNT,
    SHEET_COUNT = SHEET_COMPONENTS + COLUMN_COUNT
};

// Valid until the world changes. Only a world that is being loaded may be written through it.
Sheet world_sheet(const World *world, int index);

static inline void *sheet_row(const Sheet *sheet, int row)
{
    return (char *)sheet->rows + (size_t)row * sheet->stride;
}

// True if the field's numbers stand for names, which mean the same in any version and any config.
bool field_is_named(const Field *field);

// One more than the highest number that has a name. The numbers of a set are its bits.
int field_name_count(const Config *config, const Field *field);

// Null if the number has none.
const char *field_name_of(const Config *config, const Field *field, int number);
