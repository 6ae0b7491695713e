#include "save/summary.h"

#include <string.h>

#include "core/os.h"
#include "save/database.h"
#include "sim/data/world.h"

enum { MOST_MIB = 32, LAST_DAY = 1000000000 };

static void read_setting(sqlite3 *database, const char *key, char name[NAME_SIZE])
{
    sqlite3_stmt *row = DATABASE_QUERY(database, "SELECT value FROM settings WHERE key = ?", key);
    if (sqlite3_step(row) != SQLITE_ROW || !name_store(name, database_text(row, 0)))
        name[0] = '\0';
    sqlite3_finalize(row);
}

static int read_number(sqlite3 *database, const char *field, int most)
{
    int32_t number = 0;
    sqlite3_stmt *row = DATABASE_QUERY(
        database, "SELECT data FROM fields WHERE sheet = 'World' AND field = ?", field);
    if (sqlite3_step(row) == SQLITE_ROW && sqlite3_column_bytes(row, 0) == sizeof number)
        memcpy(&number, sqlite3_column_blob(row, 0), sizeof number);
    sqlite3_finalize(row);
    return clamp_int(number, 0, most);
}

SaveSummary save_summarise(const char *path)
{
    SaveSummary summary = {0};
    Text image = {0};
    Error error;
    sqlite3 *database = file_is_ordinary(path) && file_read(path, MOST_MIB, &image, &error)
                            ? database_open(&image, &error)
                            : NULL;
    text_free(&image);
    if (!database)
        return summary;
    summary.is_read = true;
    summary.day = read_number(database, "time.day", LAST_DAY);
    summary.clock = read_number(database, "time.clock", DAY - 1);
    read_setting(database, "world.mode", summary.mode);
    read_setting(database, "world.difficulty", summary.difficulty);
    sqlite3_close(database);
    return summary;
}
