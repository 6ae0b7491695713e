// Where two worlds that should be the same are not.
#pragma once

#include "sim/data/world.h"

// Adds a line for each field that differs, in the order of the hash: its name, the first row that
// differs and whose that is, and the value in each world.
void worlds_compare(const World *ours, const World *theirs, Text *lines);
