#include "save/migrations.h"

#include "core/error.h"
#include "core/memory.h"

#define MOVE_DECISION(table, from, sheet, to)                                                      \
    "UPDATE OR IGNORE " table " SET sheet = '" sheet "', field = replace(field, '" from "', '" to  \
    "') WHERE sheet = 'History' AND instr(field, '" from "') = 1;"
#define SPLIT_HISTORY(table)                                                                       \
    MOVE_DECISION(table, "decisions[0]", "History", "latest")                                      \
    MOVE_DECISION(table, "decisions[1]", "OlderHistory", "decisions[0]")                           \
    MOVE_DECISION(table, "decisions[2]", "OlderHistory", "decisions[1]")

// Each takes a database from the format of its index to the next. A new save goes through all of
// them. Never change one that has been released: add another, and a fixture in tests/saves.
// A file's rows are copied into an empty save of its format, so none may put rows in an empty one,
// beyond the seal's.
static const char *const migrations[] = {
    "CREATE TABLE seal (value BLOB NOT NULL);"
    "INSERT INTO seal VALUES (zeroblob(8));"
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE kinds (kind TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (kind, key)) "
    "WITHOUT ROWID;"
    "CREATE TABLE fields (sheet TEXT, field TEXT, width INTEGER NOT NULL, data BLOB NOT NULL, "
    "PRIMARY KEY (sheet, field));"
    "CREATE TABLE names (sheet TEXT, field TEXT, number INTEGER, name TEXT NOT NULL, PRIMARY KEY "
    "(sheet, field, number)) WITHOUT ROWID;",

    // Any number of players. The one that there was becomes the first, and the deeds become theirs.
    "DELETE FROM fields WHERE sheet = 'World' AND field = 'player';"
    "UPDATE fields SET sheet = 'SharedFlow' WHERE sheet = 'Trail';"
    "UPDATE fields SET sheet = 'Player', field = 'deeds' WHERE sheet = 'World' AND field = "
    "'progress.deeds';"
    "UPDATE names SET sheet = 'Player', field = 'deeds' WHERE sheet = 'World' AND field = "
    "'progress.deeds';",

    // Brains are files, which a save carries. Any creature can be owned, and each of the three
    // meanings of Mind.phase_at has a member of its own.
    "CREATE TABLE brains (position INTEGER PRIMARY KEY, name TEXT NOT NULL, lines BLOB NOT NULL);"
    "INSERT OR IGNORE INTO kinds SELECT kind, 'brain', value FROM kinds WHERE key = 'role' AND "
    "value IN ('golem', 'sentinel', 'grazer', 'patroller', 'hunter');"
    "UPDATE kinds SET value = 'creature' WHERE key = 'role' AND value IN ('golem', 'sentinel', "
    "'grazer', 'patroller', 'hunter');"
    "UPDATE fields SET field = 'owner' WHERE sheet = 'Ownership' AND field = 'player';"
    "INSERT OR IGNORE INTO fields SELECT sheet, column1, width, data FROM fields, (VALUES "
    "('sprint_since'), ('decides_at'), ('far_at')) WHERE sheet = 'Mind' AND field = 'phase_at';",

    // What is read at every tick, and what is seldom read, have components of their own.
    "INSERT OR IGNORE INTO fields SELECT 'Turn', field, width, data FROM fields WHERE sheet = "
    "'Mind' AND field IN ('slot', 'thinks_at');"
    "INSERT OR IGNORE INTO fields SELECT 'LastBlow', field, width, data FROM fields WHERE sheet = "
    "'Health' AND field IN ('slot', 'striker', 'struck_from.x', 'struck_from.z');"
    "INSERT OR IGNORE INTO fields SELECT 'OlderHistory', field, width, data FROM fields WHERE "
    "sheet = 'History' AND field = 'slot';" SPLIT_HISTORY("fields") SPLIT_HISTORY("names"),
};

int migrations_count(void)
{
    return COUNT_OF(migrations);
}

bool migrations_run(sqlite3 *database, int from, int to)
{
    ASSERT(from >= 0 && to <= COUNT_OF(migrations));
    for (int format = from; format < to; format++)
        if (sqlite3_exec(database, migrations[format], NULL, NULL, NULL) != SQLITE_OK)
            return false;
    return true;
}
