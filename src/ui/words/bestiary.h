// What the journal says of each creature at first sight, from assets/bestiary.ini and from a
// bestiary.ini in a mod or the player's folder, which may add to it or change it.
#pragma once

#include "config/assets.h"
#include "config/report.h"
#include "core/field.h"

#define BESTIARY_FILE "bestiary.ini"

typedef struct BestiaryEntry {
    char name[NAME_SIZE];
    char about[TEXT_SIZE];
    char lives[TEXT_SIZE]; // empty to go by its habitat
} BestiaryEntry;

// All zero is empty.
typedef struct Bestiary {
    ARRAY(BestiaryEntry) entries;
} Bestiary;

// A wrong line is reported and left out.
Bestiary bestiary_read(const AssetFolders *folders, Report *report);
void bestiary_free(Bestiary *bestiary);

// Reports what is wrong with one file.
void bestiary_check(const Asset *file, Report *report);

// Never null: a creature that has none gets a blank one.
const BestiaryEntry *bestiary_entry(const Bestiary *bestiary, const char *name);
