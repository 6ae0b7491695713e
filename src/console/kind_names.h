// Kinds as people name them in the console: `Golems`, `berries`, `minecraft:pig`.
#pragma once

#include "config/config.h"

// The section with exactly that name, whatever its role; or else the kind of one of the roles that
// the word is a form of; or else NO_SECTION.
KindId kind_typed(const Config *config, const char *word, uint32_t roles);

// The word without Minecraft's namespace.
const char *kind_without_prefix(const char *word);
