// Which of the sightings in a field journal are worth telling, and in what words.
#pragma once

#include "sim/read_creature.h"

// Adds what a sighting was the first to show, such as "how the pig sleeps". False, and nothing is
// added, if it is dull or only more of the same.
bool discovery_print(const World *world, const Sightings *seen, int index, Text *text);
