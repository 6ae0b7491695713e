// A list of strings that it owns.
#pragma once

#include <stdbool.h>

#include "core/memory.h"

typedef ARRAY(char *) Strings;

// Releases the strings and the array.
void strings_free(Strings *strings);

Strings strings_clone(const Strings *strings);

// True if it has that name, as name_equal compares them.
bool strings_have_name(const Strings *strings, const char *name);

// Puts the strings in byte order.
void strings_sort(Strings *strings);
