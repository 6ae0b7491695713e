// Kinds named in the plural: `golems`, `berries`, `wolves`.
#pragma once

#include "config/config.h"

// The kind of one of the roles that the word is the plural of, or NO_SECTION.
KindId plural_find_kind(const Config *config, const char *word, uint32_t roles);
