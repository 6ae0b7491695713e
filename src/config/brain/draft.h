// A brain while its files are being read, which the parts of the compiler share.
#pragma once

#include "config/brain/brain.h"
#include "core/error.h"

typedef struct BrainDraft {
    Brain *brain;
    Names *names;
    BrainLine place; // of the line that is being read
    Error *error;
} BrainDraft;

// Each of these fails with the nearest name, or with where the word does belong.

// A word of the registry, whose keys the brain is not yet taken to read.
bool draft_find_word(const BrainDraft *draft, WordClass sort, const char *typed, int *id);

// A state or a choice.
bool draft_find_node(const BrainDraft *draft, const char *typed, int *node);

// -1 if there is none of that name.
int draft_node_named(const BrainDraft *draft, const char *typed);

// Checks a name that a file gives to something.
bool draft_store_name(const BrainDraft *draft, const char *what, const char *typed,
                      char name[NAME_SIZE]);

// The same, and gives it its number.
bool draft_add_name(const BrainDraft *draft, const char *what, const char *typed, NameId *id);
