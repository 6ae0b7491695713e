// The kinds that a saved world mentions, with the tunables that they had.
//
// Those are not what a loaded world plays by. They let it be put together in the shapes that it
// had, before it takes up the present config as after any reload. And they keep a species alive
// whose section has gone from the config.
#pragma once

#include "config/config.h"
#include "save/database.h"

void kinds_write(sqlite3 *database, const Config *config, const bool *used);

// Adds each kind that `now` lacks to it as a retired section, with a warning, and returns a copy of
// it in which every kind is as it was saved. Null on failure.
Config *kinds_read(sqlite3 *database, Config *now, Text *warnings, Error *error);
