// Saves for tests to make, damage and forge.
#pragma once

#include "support/rig.h"

// A small game with some of everything in it, part way through a fight.
Rig rig_busy(uint64_t seed, const char *config);

// The bytes of the file that the last reply names.
Text read_saved(const Rig *rig);

// Writes bytes, as they are, to the save of that name.
void plant_save(const Rig *rig, const char *name, const char *bytes, int size);

// Plants the world as a save that has had SQL run on it, and has been sealed again.
void forge_save(const Rig *rig, const char *name, const char *sql);

// The hash of the world that a save holds.
uint64_t hash_of_save(const Rig *rig, const char *name);
