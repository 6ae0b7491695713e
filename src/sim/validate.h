// Checking a world that has been read from a save, for what no single field's range can rule out.
// Each check fails with the first fault that it finds.
#pragma once

#include "sim/data/world.h"

// Which entities there are, and which components each has. It takes nothing for granted.
bool validate_entities(const World *world, Error *error);

// What they are after and what they carry, and the world's other lists. Each entity must have all
// the components of its role by now.
bool validate_contents(const World *world, Error *error);
