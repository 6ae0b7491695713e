// A world's tables in a database: one row for each field, holding its values for the whole table.
#pragma once

#include "save/database.h"
#include "sim/data/world.h"

// Sets `used[kind]` for each kind that the state mentions.
void state_write(sqlite3 *database, const World *world, bool *used);

// Takes over the config, which must have every kind that the state mentions. Null on failure.
World *state_read(sqlite3 *database, Config *config, Error *error);
