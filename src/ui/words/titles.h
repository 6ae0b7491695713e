// The names of the config and the console, as a player reads them.
#pragma once

#include "core/text.h"
#include "sim/read_world.h"

typedef struct Title {
    char text[NAME_SIZE];
} Title;

// Gives a text a capital, in place. It may be null, as an empty Text's bytes are.
void capitalise(char *text);

// Adds what the simulation says for the console, as a sentence: with a capital and a full stop, and
// with spaces in its names.
void sentence_add(Text *text, const char *words);

// The same for words that may have an address or a player's name in them, and so keep any `_`.
void sentence_add_verbatim(Text *text, const char *words);

// As much as fits of words that are meant for a player already.
Title title_verbatim(const char *words);
Title title_format(const char *format, ...) PRINTF_LIKE(1);

// With spaces for underscores.
Title title_of(const char *name);
Title kind_title(const World *world, KindId kind);

// The same with a capital, for a heading or the start of a sentence.
Title heading_of(const char *name);

// The name that it was given, as it was typed; or else the heading of its kind.
Title creature_title(const World *world, Entity creature);

// Such as "2:05".
Title duration_title(int seconds);
