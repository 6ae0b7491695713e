// A hash table from names to the numbers of whatever has them. It holds no names, so it is a plain
// value, and whoever looks one up has to check each candidate.
#pragma once

#include "core/name.h"

enum { NAME_TABLE_SLOTS = 2048 };

// All zero is empty.
typedef struct NameTable {
    int count;
    int16_t slots[NAME_TABLE_SLOTS]; // a number plus one, or 0
} NameTable;

static inline int name_table_slot(const char *name)
{
    return (int)(name_hash(name) % NAME_TABLE_SLOTS);
}

// Gives the name the next number. A table holds up to half as many names as it has slots.
static inline void name_table_add(NameTable *table, const char *name)
{
    int slot = name_table_slot(name);
    while (table->slots[slot])
        slot = (slot + 1) % NAME_TABLE_SLOTS;
    table->slots[slot] = (int16_t)++table->count;
}

// Loops over some numbers, among which are all that the name was given, in rising order.
#define NAME_TABLE_EACH(number, table, name)                                                       \
    for (int slot_ = name_table_slot(name), number; ((number) = (table)->slots[slot_] - 1) >= 0;   \
         slot_ = (slot_ + 1) % NAME_TABLE_SLOTS)
