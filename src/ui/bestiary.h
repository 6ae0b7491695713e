// What the journal says of each creature at first sight, from assets/bestiary.ini and from a
// bestiary.ini in the player's folder, which may add to it or change it.
#pragma once

#include "core/field.h"
#include "core/memory.h"

typedef struct BestiaryEntry {
    char name[NAME_SIZE];
    char about[TEXT_SIZE];
    char lives[TEXT_SIZE]; // empty to go by its habitat
} BestiaryEntry;

// All zero is empty.
typedef struct Bestiary {
    ARRAY(BestiaryEntry) entries;
    int wrong_lines;
} Bestiary;

// A wrong line is logged and left out.
Bestiary bestiary_read(const char *game_folder, const char *user_folder);
void bestiary_free(Bestiary *bestiary);

// Never null: a creature that has none gets a blank one.
const BestiaryEntry *bestiary_entry(const Bestiary *bestiary, const char *name);
