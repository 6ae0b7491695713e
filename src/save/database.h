// A save as an SQLite database in memory: its schema and versions, and the seal that shows its
// bytes to be as they were written. docs/saves.md describes the format.
#pragma once

#include <sqlite3.h>
#include <stdint.h>

#include "core/text.h"

// A world has a row for each field, and for each tunable of each kind, however many entities it
// has.
enum { MAX_SAVE_MIB = 512, MAX_SAVE_ROWS = 1 << 19 };

typedef enum SaveCondition {
    SAVE_SOUND,
    SAVE_DAMAGED,
    SAVE_NEWER,   // in a format that this version does not know
    SAVE_FOREIGN, // no save at all, or one that has lost its header
} SaveCondition;

// The format that this version writes.
int database_format(void);

// What a file's bytes are, without opening them. A sound one is sealed, and has exactly the schema
// of its format. For any other, the error says why not.
SaveCondition database_examine(const Text *image, Error *error);

// Two sound images with the same seal are the same. Never 0.
uint64_t database_seal_of(const Text *image);

// Marks the bytes as they now are as sound.
void database_seal(Text *image);

// Empty, in the current format. It is built in the image's own bytes, and cannot outgrow `room`.
sqlite3 *database_new(Text *image, int room);

// Closes one of those, and seals its image.
void database_complete(sqlite3 *database, Text *image);

// Opens a copy of a sound image, brought up to the current format. Null on failure.
sqlite3 *database_open(const Text *image, Error *error);

// Closes the database, and returns its sealed bytes.
Text database_close(sqlite3 *database);

// Prepares a statement with its first parameters, which are strings, to be finalised by the caller.
sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const char *const *parameters);
#define DATABASE_QUERY(database, sql, ...)                                                         \
    database_query(database, sql, (const char *const[]){__VA_ARGS__, NULL})

// The same for one that adds to a new database, which keeps it for the next time. database_finish
// runs it, and DATABASE_RUN does both.
sqlite3_stmt *database_insertion(sqlite3 *database, const char *sql, const char *const *parameters);
#define DATABASE_INSERTION(database, sql, ...)                                                     \
    database_insertion(database, sql, (const char *const[]){__VA_ARGS__, NULL})
void database_finish(sqlite3 *database, sqlite3_stmt *statement);
#define DATABASE_RUN(database, ...)                                                                \
    database_finish(database, DATABASE_INSERTION(database, __VA_ARGS__))

// Writes over the blob of zeroes in the row that was last added to a new database.
void database_fill_blob(sqlite3 *database, const char *table, const char *column, const void *bytes,
                        int size);

// Never null.
const char *database_text(sqlite3_stmt *row, int column);
