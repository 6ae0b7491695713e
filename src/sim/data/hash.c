// Kinds, states and keys are hashed by name, so the order of config sections makes no difference.
#include "sim/data/hash.h"

#include <string.h>

#include "sim/data/tables.h"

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

static uint64_t hash_named_row(uint64_t hash, const Config *config, const Field *field,
                               const void *row, uint64_t *names)
{
    for (int i = 0; i < field_length(field); i++) {
        const int64_t number = (int64_t)field_number(field, row, i);
        uint64_t value =
            field->type == FIELD_SET ? 0 : hash_name(config, field, (int)number, names);
        for (int bit = 0; field->type == FIELD_SET && number >> bit; bit++)
            value += number >> bit & 1 ? hash_name(config, field, bit, names) : 0;
        hash = hash_mix(hash, value);
    }
    return hash;
}

// How many rows from that one on are the same. Only the ground's long tables are worth looking at.
static int run_length(const Table *table, const Field *field, int first)
{
    if (field->size != 1 || !table_is_array_of(table, field))
        return 1;
    const uint8_t *bytes = table->rows;
    int end = first + 1;
    while (end < table->count && bytes[end] == bytes[first])
        end++;
    return end - first;
}

static uint64_t hash_named(uint64_t hash, const Config *config, const Table *table,
                           const Field *field)
{
    uint64_t *names = NEW(uint64_t, field_name_count(config, field));
    for (int row = 0; row < table->count; row += run_length(table, field, row))
        hash = hash_named_row(hash + (uint64_t)row, config, field, table_row(table, row), names);
    free(names);
    return hash;
}

uint64_t world_hash(const World *world)
{
    uint64_t hash = 0;
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        for (const Field *field = table.fields; field < table.fields + table.field_count; field++) {
            if (field->scope & UNHASHED)
                continue;
            if (field_is_named(field))
                hash = hash_named(hash, world->config, &table, field);
            else if (table_is_array_of(&table, field))
                hash = hash_bytes(hash, table.rows, table.stride * (size_t)table.count);
            else
                for (int row = 0; row < table.count; row++)
                    hash = hash_bytes(hash, field_in(field, table_row(&table, row)), field->size);
        }
    }
    return hash;
}
