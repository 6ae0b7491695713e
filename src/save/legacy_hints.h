// Saves from before hints were data kept two sets for each player, of those done and skipped.
#pragma once

#include "save/database.h"
#include "sim/data/world.h"

// Enters any such sets in the logs of a world that has just been read from the database.
void legacy_hints_read(sqlite3 *database, World *world);
