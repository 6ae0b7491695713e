// The mods that a world was saved with, so that one which is missing can be named.
#pragma once

#include "config/mods.h"
#include "save/database.h"

// Those in force, and any missing one whose sections are still `used`.
void saved_mods_write(sqlite3 *database, const Config *config, const bool *used);

// Makes them known to the config, before its kinds are read.
void saved_mods_read(sqlite3 *database, Config *config);

// Adds a line for each that the config knows and lacks, with what is being kept for it.
void saved_mods_warn(const Config *config, const Mods *installed, Text *warnings);
