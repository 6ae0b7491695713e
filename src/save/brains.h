// The brains that a saved world's creatures have, as the text of their files.
//
// Where the game has a file of the same name, that one counts, as the config does. These stand in
// for the rest.
#pragma once

#include <sqlite3.h>

#include "config/layers.h"

// Marks, in `used`, the species that those brains can become or summon, and writes the brains of
// all that are marked.
void brains_write(sqlite3 *database, const Config *config, bool *used);

// Gives the layers these in place of any that another save gave them.
void brains_read(sqlite3 *database, Layers *layers);
