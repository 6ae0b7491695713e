// A flat field on which animals have lives, as they do on an island, but nothing comes by itself.
#pragma once

#include "support/rig.h"

// The config may be null.
Rig meadow_start(uint64_t seed, const char *config);

// The living creatures of a species, in order of id; to be released with ARRAY_FREE.
Entities living(const Rig *rig, const char *species);

int count_in_state(const Rig *rig, const char *species, const char *state);

// Has the player look at something and press the use key.
void use_on(Rig *rig, const char *name);

// Likewise, from a step away.
void go_and_use(Rig *rig, const char *name);
