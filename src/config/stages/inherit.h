// Gives a section the values that it does not set itself.
#pragma once

#include "config/config.h"

// Its parent must have had its own.
void inherit_from_parent(Config *config, int index);

// For a species, once all have had their parents': each param from the nearest of its `depth`
// ancestors to set it, or else from its brain; and whatever is still unset from [creatures].
void inherit_defaults(Config *config, int index, int depth);
