// A config's name for something, as a player reads it.
#pragma once

#include "core/text.h"

// Adds it with spaces for its underscores.
static inline void print_spaced_name(const char *name, Text *text)
{
    for (; *name; name++)
        text_add_bytes(text, *name == '_' ? " " : name, 1);
}
