#include "save/legacy_hints.h"

#include <stdio.h>
#include <string.h>

#include "sim/query/hints.h"

enum { SET_BITS = 32 };

static void mark_members(World *world, const char *sets, int players, int bit, int hint,
                         HintMark mark)
{
    for (int row = 0; row < players; row++) {
        const Entity who = OWNER(world, Player, row);
        uint32_t set;
        memcpy(&set, sets + (size_t)row * sizeof set, sizeof set);
        const int entry = set >> bit & 1U ? hint_log_enter(GET(world, HintLog, who), hint) : -1;
        if (entry >= 0)
            GET(world, HintLog, who)->marks[entry] = (uint8_t)mark;
    }
}

static void read_set(sqlite3 *database, World *world, const char *field, HintMark mark)
{
    sqlite3_stmt *stored = DATABASE_QUERY(
        database, "SELECT data FROM fields WHERE sheet = 'Player' AND field = ? AND width = 4",
        field);
    const char *sets = sqlite3_step(stored) == SQLITE_ROW ? sqlite3_column_blob(stored, 0) : NULL;
    const int players = sets ? min_int(sqlite3_column_bytes(stored, 0) / (int)sizeof(uint32_t),
                                       ROW_COUNT(world, Player))
                             : 0;
    sqlite3_stmt *names = DATABASE_QUERY(database,
                                         "SELECT number, name FROM names WHERE sheet = 'Player' "
                                         "AND field = ? ORDER BY number LIMIT 32",
                                         field);
    while (players > 0 && sqlite3_step(names) == SQLITE_ROW) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, HINT_PREFIX "%s", database_text(names, 1));
        const int bit = sqlite3_column_int(names, 0);
        const int hint = config_find(world->config, name);
        if (bit >= 0 && bit < SET_BITS && hints_settings(world->config, hint))
            mark_members(world, sets, players, bit, hint, mark);
    }
    sqlite3_finalize(names);
    sqlite3_finalize(stored);
}

// One who was away was given no log along with a body.
void legacy_hints_read(sqlite3 *database, World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Player); row++)
        if (!HAS(world, HintLog, OWNER(world, Player, row)))
            ADD(world, HintLog, OWNER(world, Player, row));
    read_set(database, world, "hints_skipped", HINT_IS_SKIPPED);
    read_set(database, world, "hints_done", HINT_IS_DONE);
}
