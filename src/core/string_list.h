// A list of strings that it owns.
#pragma once

#include "core/memory.h"

typedef ARRAY(char *) Strings;

// Releases the strings and the array.
void strings_free(Strings *strings);

Strings strings_clone(const Strings *strings);

// Puts the strings in byte order.
void strings_sort(Strings *strings);
