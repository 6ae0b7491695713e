// Kinds, states and keys are hashed by name, so the order of config sections makes no difference.
#include "sim/data/hash.h"

#include <string.h>

// `names` remembers the hash of each number's name.
static uint64_t hash_name(const Config *config, const Field *field, int number, uint64_t *names)
{
    if (number < 0)
        return 0;
    if (names[number] == 0) {
        const char *name = field_name_of(config, field, number);
        names[number] = name ? hash_bytes(0, name, strlen(name)) : 1;
    }
    return names[number];
}

// A sum, so that the order of the bits makes no difference.
static uint64_t hash_set(const Config *config, const Field *field, int64_t bits, uint64_t *names)
{
    uint64_t sum = 0;
    for (int bit = 0; bits >> bit; bit++)
        if (bits >> bit & 1)
            sum += hash_name(config, field, bit, names);
    return sum;
}

static uint64_t hash_named_row(uint64_t hash, const Config *config, const Field *field,
                               const void *row, uint64_t *names)
{
    for (int i = 0; i < field_length(field); i++) {
        const int64_t number = (int64_t)field_number(field, row, i);
        hash =
            hash_mix(hash, field->type == FIELD_SET ? hash_set(config, field, number, names)
                                                    : hash_name(config, field, (int)number, names));
    }
    return hash;
}

// How many rows from that one on are the same. Only the ground's long tables are worth looking at.
static int run_length(const Table *table, const Field *field, RowRange rows)
{
    if (field->size != 1 || !table_is_array_of(table, field))
        return 1;
    const uint8_t *bytes = table->rows;
    int end = rows.first + 1;
    while (end < rows.end && bytes[end] == bytes[rows.first])
        end++;
    return end - rows.first;
}

static uint64_t hash_named(uint64_t hash, const Config *config, const Table *table,
                           const Field *field, RowRange rows)
{
    uint64_t *names = NEW(uint64_t, field_name_count(config, field));
    for (; rows.first < rows.end; rows.first += run_length(table, field, rows))
        hash = hash_named_row(hash + (uint64_t)rows.first, config, field,
                              table_row(table, rows.first), names);
    free(names);
    return hash;
}

uint64_t hash_field(uint64_t hash, const Config *config, const Table *table, const Field *field,
                    RowRange rows)
{
    if (field->scope & UNHASHED || rows.first == rows.end)
        return hash;
    if (field_is_named(field))
        return hash_named(hash, config, table, field, rows);
    if (table_is_array_of(table, field))
        return hash_bytes(hash, table_row(table, rows.first),
                          table->stride * (size_t)(rows.end - rows.first));
    for (int row = rows.first; row < rows.end; row++)
        hash = hash_bytes(hash, field_in(field, table_row(table, row)), field->size);
    return hash;
}

uint64_t world_hash_slice(const World *world, int slice, int slices)
{
    uint64_t hash = 0;
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        const RowRange rows = {(int)((int64_t)table.count * slice / slices),
                               (int)((int64_t)table.count * (slice + 1) / slices)};
        for (const Field *field = table.fields; field < table.fields + table.field_count; field++)
            hash = hash_field(hash, world->config, &table, field, rows);
    }
    return hash;
}

uint64_t world_hash(const World *world)
{
    return world_hash_slice(world, 0, 1);
}
