// The schema of a save, as the steps of SQL that lead from an empty database, which is format 0, to
// each later format.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

// Which is also the newest format.
int migrations_count(void);

// Takes a database from one format to a later one. False if SQLite fails.
bool migrations_run(sqlite3 *database, int from, int to);
