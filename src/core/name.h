// Names as people type them: `aggro_range`, `aggroRange` and `Aggro-Range` are one name, and a
// misspelt one gets a suggestion.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"

// The size of a stored name, with its terminator.
enum { NAME_SIZE = 48 };

// Compares without regard to case, spaces, hyphens and underscores.
bool name_equal(const char *a, const char *b);

// The same for any two names that are equal.
uint32_t name_hash(const char *name);

// The index of a name in a null-terminated list, or -1.
int name_index(const char *const *names, const char *name);

// Stores a name in lower case with underscores. False unless it is letters and digits of any
// script, and fits.
bool name_store(char stored[NAME_SIZE], const char *name);

// Finds the nearest of the names that it is offered. Start with `{.typed = ...}`.
typedef struct Suggestion {
    const char *typed;
    int distance;
    char hint[2 * NAME_SIZE + 32]; // "; did you mean NAME?", or empty while nothing is near
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

// Adds it as a player reads it, with spaces for its underscores.
void name_print_spaced(const char *name, Text *text);
