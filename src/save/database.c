#include "save/database.h"

#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/random.h"

// Each takes a database from the format of its index to the next. A new save goes through all of
// them. Never change one that has been released: add another, and a fixture in tests/saves.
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
};

// The seal's one row is the last thing on the first table's page, which is the second of the file.
enum {
    PAGE_SIZE = 4096,
    FORMAT_OFFSET = 60,
    APPLICATION_OFFSET = 68,
    APPLICATION_ID = 0x476F6C6D, // "Golm"
    SEAL_SIZE = 8,
    SEAL_OFFSET = 2 * PAGE_SIZE - SEAL_SIZE,
};

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "saves hold little-endian numbers");

int database_format(void)
{
    return COUNT_OF(migrations);
}

static uint32_t header_number(const Text *image, int offset)
{
    uint32_t number = 0;
    for (int i = 0; i < 4; i++)
        number = number << 8 | (unsigned char)image->bytes[offset + i];
    return number;
}

uint64_t database_seal_of(const Text *image)
{
    const size_t length = (size_t)image->length;
    const size_t end = SEAL_OFFSET + SEAL_SIZE;
    if (length < end)
        return hash_bytes(0, text_string(image), length) | 1;
    return hash_bytes(hash_bytes(0, image->bytes, SEAL_OFFSET), image->bytes + end, length - end) |
           1;
}

void database_seal(Text *image)
{
    const uint64_t seal = database_seal_of(image);
    memcpy(image->bytes + SEAL_OFFSET, &seal, SEAL_SIZE);
}

Condition database_examine(const Text *image, Error *error)
{
    if (image->length < APPLICATION_OFFSET + 4 ||
        header_number(image, APPLICATION_OFFSET) != APPLICATION_ID) {
        error_set(error, "is damaged, or is not a Golemwood save");
        return SAVE_FOREIGN;
    }
    const uint64_t seal = database_seal_of(image);
    const bool sealed = image->length >= SEAL_OFFSET + SEAL_SIZE &&
                        memcmp(image->bytes + SEAL_OFFSET, &seal, SEAL_SIZE) == 0;
    const uint32_t format = header_number(image, FORMAT_OFFSET);
    if (format > (uint32_t)database_format()) {
        error_set(error,
                  "is %sfrom a newer version of Golemwood: its format is %u, and this version "
                  "reads up to %d; update the game",
                  sealed ? "" : "damaged or ", format, database_format());
        return SAVE_NEWER;
    }
    error_set(error, "is damaged: it has been cut short or changed since it was written");
    return sealed && format > 0 ? SAVE_SOUND : SAVE_DAMAGED;
}

// Only running out of memory can fail the game's own statements on a database of its own.
static void require(bool succeeded, sqlite3 *database)
{
    if (!succeeded)
        crash("SQLite failed: %s", sqlite3_errmsg(database));
}

static sqlite3 *open_in_memory(void)
{
    sqlite3 *database = NULL;
    require(sqlite3_open(":memory:", &database) == SQLITE_OK, database);
    return database;
}

static bool migrate(sqlite3 *database, int format)
{
    for (; format < database_format(); format++)
        if (sqlite3_exec(database, migrations[format], NULL, NULL, NULL) != SQLITE_OK)
            return false;
    return true;
}

sqlite3 *database_new(void)
{
    sqlite3 *database = open_in_memory();
    char header[200];
    snprintf(header, sizeof header,
             "PRAGMA page_size = %d; PRAGMA auto_vacuum = NONE; PRAGMA journal_mode = OFF;"
             "PRAGMA application_id = %d; PRAGMA user_version = %d; BEGIN",
             PAGE_SIZE, APPLICATION_ID, database_format());
    require(sqlite3_exec(database, header, NULL, NULL, NULL) == SQLITE_OK && migrate(database, 0),
            database);
    return database;
}

// Anyone can seal a file. So its schema may run no code, and every page is checked before use.
sqlite3 *database_open(const Text *image, Error *error)
{
    sqlite3 *database = open_in_memory();
    unsigned char *copy = sqlite3_malloc(image->length);
    require(copy, database);
    memcpy(copy, image->bytes, (size_t)image->length);
    sqlite3_db_config(database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_drop_modules(database, NULL);
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, image->length);
    if (sqlite3_deserialize(database, "main", copy, image->length, image->length,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE) ==
            SQLITE_OK &&
        sqlite3_exec(database, "PRAGMA cell_size_check = ON; SELECT count(*) FROM fields", NULL,
                     NULL, NULL) == SQLITE_OK &&
        migrate(database, (int)header_number(image, FORMAT_OFFSET)))
        return database;
    error_set(error, "%s", sqlite3_errmsg(database));
    sqlite3_close(database);
    return NULL;
}

Text database_close(sqlite3 *database)
{
    sqlite3_int64 size = 0;
    Text image = {0};
    sqlite3_exec(database, "COMMIT", NULL, NULL, NULL);
    unsigned char *bytes = sqlite3_serialize(database, "main", &size, 0);
    require(bytes, database);
    sqlite3_close(database);
    text_add_bytes(&image, (const char *)bytes, (int)size);
    sqlite3_free(bytes);
    database_seal(&image);
    return image;
}

sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const char *const *parameters)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    for (int i = 0; statement && parameters[i]; i++)
        sqlite3_bind_text(statement, i + 1, parameters[i], -1, SQLITE_STATIC);
    return statement;
}

void database_finish(sqlite3 *database, sqlite3_stmt *statement)
{
    require(sqlite3_step(statement) == SQLITE_DONE, database);
    sqlite3_finalize(statement);
}

const char *database_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}
