#include "save/database.h"

#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/random.h"
#include "save/migrations.h"

// The seal's one row is the last thing on the first table's page, which is the second of the file.
enum {
    PAGE_SIZE = 4096,
    LAYOUT_OFFSET = 16, // the size of a page, and how it is used
    LAYOUT_SIZE = 8,
    ENCODING_OFFSET = 56,
    FORMAT_OFFSET = 60,
    APPLICATION_OFFSET = 68,
    APPLICATION_ID = 0x476F6C6D, // "Golm"
    SEAL_SIZE = 8,
    SEAL_OFFSET = 2 * PAGE_SIZE - SEAL_SIZE,
};

// The schema is a table too. All of ours fits in the first page, a leaf with one cell for each row.
enum {
    PAGE_TYPE_OFFSET = 100,
    TABLE_LEAF = 0x0D,
    CELL_COUNT_OFFSET = 103,
    CELL_POINTERS_OFFSET = 108,
};

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "saves hold little-endian numbers");

int database_format(void)
{
    return migrations_count();
}

static uint32_t number_at(const Text *image, int offset, int size)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++)
        number = number << 8 | (unsigned char)image->bytes[offset + i];
    return number;
}

static uint32_t format_of(const Text *image)
{
    return number_at(image, FORMAT_OFFSET, 4);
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

// It has the tables of that format, and the header of the one that it is to be brought up to.
static sqlite3 *set_up(sqlite3 *database, int format)
{
    char header[200];
    snprintf(header, sizeof header,
             "PRAGMA page_size = %d; PRAGMA auto_vacuum = NONE; PRAGMA journal_mode = OFF;"
             "PRAGMA application_id = %d; PRAGMA user_version = %d; BEGIN",
             PAGE_SIZE, APPLICATION_ID, database_format());
    require(sqlite3_exec(database, header, NULL, NULL, NULL) == SQLITE_OK &&
                migrations_run(database, 0, format),
            database);
    return database;
}

static sqlite3 *create(int format)
{
    return set_up(open_in_memory(), format);
}

sqlite3 *database_new(Text *image, int room)
{
    sqlite3 *database = open_in_memory();
    *image = (Text){.bytes = NEW(char, room + 1), .capacity = room + 1};
    require(sqlite3_deserialize(database, "main", (unsigned char *)image->bytes, 0, room, 0) ==
                SQLITE_OK,
            database);
    return set_up(database, database_format());
}

void database_complete(sqlite3 *database, Text *image)
{
    sqlite3_int64 size = 0;
    for (sqlite3_stmt *kept; (kept = sqlite3_next_stmt(database, NULL));)
        sqlite3_finalize(kept);
    require(sqlite3_exec(database, "COMMIT", NULL, NULL, NULL) == SQLITE_OK, database);
    sqlite3_serialize(database, "main", &size, SQLITE_SERIALIZE_NOCOPY);
    sqlite3_close(database);
    image->length = (int)size;
    database_seal(image);
}

static bool same_at(const Text *a, const Text *b, int offset, size_t size)
{
    return memcmp(a->bytes + offset, b->bytes + offset, size) == 0;
}

// A cell is its record's size in one or two bytes of seven bits, a row id in one, and the record.
static bool same_cell(const Text *ours, const Text *image, int index)
{
    enum { CONTINUES = 0x80 };
    const int own = (int)number_at(ours, CELL_POINTERS_OFFSET + 2 * index, 2);
    const uint32_t other = number_at(image, CELL_POINTERS_OFFSET + 2 * index, 2);
    const uint32_t first = number_at(ours, own, 1);
    const uint32_t size = first < CONTINUES
                              ? 2 + first
                              : 3 + (first - CONTINUES) * CONTINUES + number_at(ours, own + 1, 1);
    return other + size <= PAGE_SIZE && memcmp(ours->bytes + own, image->bytes + other, size) == 0;
}

// Anyone can seal a file, and SQLite cannot be asked for a schema without compiling it, which is
// work that nothing interrupts. So its rows are compared as bytes, which SQLite's file format
// fixes.
static bool has_our_schema(const Text *image)
{
    Text ours = database_close(create((int)format_of(image)));
    ASSERT(ours.bytes[PAGE_TYPE_OFFSET] == TABLE_LEAF);
    bool same = same_at(&ours, image, LAYOUT_OFFSET, LAYOUT_SIZE) &&
                same_at(&ours, image, ENCODING_OFFSET, 4) &&
                same_at(&ours, image, PAGE_TYPE_OFFSET, 1) &&
                same_at(&ours, image, CELL_COUNT_OFFSET, 2);
    for (int i = 0; same && i < (int)number_at(&ours, CELL_COUNT_OFFSET, 2); i++)
        same = same_cell(&ours, image, i);
    text_free(&ours);
    return same;
}

SaveCondition database_examine(const Text *image, Error *error)
{
    if (image->length < APPLICATION_OFFSET + 4 ||
        number_at(image, APPLICATION_OFFSET, 4) != APPLICATION_ID) {
        error_set(error, "is damaged, or is not a Golemwood save");
        return SAVE_FOREIGN;
    }
    const uint64_t seal = database_seal_of(image);
    const bool sealed = image->length >= SEAL_OFFSET + SEAL_SIZE &&
                        memcmp(image->bytes + SEAL_OFFSET, &seal, SEAL_SIZE) == 0;
    const uint32_t format = format_of(image);
    if (format > (uint32_t)database_format()) {
        error_set(error,
                  "is %sfrom a newer version of Golemwood: its format is %u, and this version "
                  "reads up to %d; update the game",
                  sealed ? "" : "damaged or ", format, database_format());
        return SAVE_NEWER;
    }
    if (!sealed || format == 0) {
        error_set(error, "is damaged: it has been cut short or changed since it was written");
        return SAVE_DAMAGED;
    }
    error_set(error, "is damaged: its tables are not those of a Golemwood save");
    return has_our_schema(image) ? SAVE_SOUND : SAVE_DAMAGED;
}

// Rows on their way from a file to a database of our own, and how many more may come.
typedef struct Import {
    sqlite3 *from, *to;
    int rows_left;
    int64_t bytes_left; // forged rows can share pages, and so hold more than the file does
    Error *error;
} Import;

static bool import_row(Import *import, sqlite3_stmt *row, sqlite3_stmt *insert)
{
    if (--import->rows_left < 0)
        return FAIL(import->error, "it has more rows than the limit of %d", MAX_SAVE_ROWS);
    for (int column = 0; column < sqlite3_column_count(row); column++) {
        const int type = sqlite3_column_type(row, column);
        const int size =
            type == SQLITE_TEXT || type == SQLITE_BLOB ? sqlite3_column_bytes(row, column) : 0;
        if (size > MAX_LINE && sqlite3_stricmp(sqlite3_column_decltype(row, column), "BLOB") != 0)
            return FAIL(import->error, "it has a text longer than the limit of %d bytes", MAX_LINE);
        import->bytes_left -= size;
        if (import->bytes_left < 0)
            return FAIL(import->error, "its rows hold more than the file does");
        require(sqlite3_bind_value(insert, column + 1, sqlite3_column_value(row, column)) ==
                    SQLITE_OK,
                import->to);
    }
    sqlite3_step(insert);
    return sqlite3_reset(insert) == SQLITE_OK ||
           FAIL(import->error, "%s", sqlite3_errmsg(import->to));
}

static bool import_table(Import *import, const char *table)
{
    Text sql = {0};
    text_format(&sql, "SELECT * FROM %s", table);
    sqlite3_stmt *row = DATABASE_QUERY(import->from, sql.bytes, NULL);
    text_truncate(&sql, 0);
    text_format(&sql, "INSERT INTO %s VALUES (?", table);
    for (int column = 1; column < sqlite3_column_count(row); column++)
        text_add(&sql, ", ?");
    text_add(&sql, ")");
    sqlite3_stmt *insert = DATABASE_QUERY(import->to, sql.bytes, NULL);
    text_free(&sql);

    bool ok = true;
    int step = SQLITE_ERROR;
    while (ok && row && (step = sqlite3_step(row)) == SQLITE_ROW)
        ok = import_row(import, row, insert);
    ok = ok && (step == SQLITE_DONE || FAIL(import->error, "%s", sqlite3_errmsg(import->from)));
    sqlite3_finalize(row);
    sqlite3_finalize(insert);
    return ok;
}

static sqlite3 *open_read_only(const Text *image)
{
    sqlite3 *database = open_in_memory();
    sqlite3_limit(database, SQLITE_LIMIT_LENGTH, image->length);
    sqlite3_exec(database, "PRAGMA cell_size_check = ON", NULL, NULL, NULL);
    require(sqlite3_deserialize(database, "main", (unsigned char *)image->bytes, image->length,
                                image->length, SQLITE_DESERIALIZE_READONLY) == SQLITE_OK,
            database);
    return database;
}

// The file's own pages meet one query each: a scan whose rows and bytes are counted. Every search
// and migration then runs on trees that we have built, of a size that is known.
sqlite3 *database_open(const Text *image, Error *error)
{
    if (database_examine(image, error) != SAVE_SOUND) {
        error_set(error, "it %s", error->message);
        return NULL;
    }
    const int format = (int)format_of(image);
    Import import = {.from = open_read_only(image),
                     .to = create(format),
                     .rows_left = MAX_SAVE_ROWS,
                     .bytes_left = image->length,
                     .error = error};
    sqlite3_stmt *table = DATABASE_QUERY(
        import.to, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != ?", "seal");
    bool ok = true;
    while (ok && sqlite3_step(table) == SQLITE_ROW)
        ok = import_table(&import, database_text(table, 0));
    sqlite3_finalize(table);
    sqlite3_close(import.from);
    if (ok && (migrations_run(import.to, format, database_format()) ||
               FAIL(error, "%s", sqlite3_errmsg(import.to))))
        return import.to;
    sqlite3_close(import.to);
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

static sqlite3_stmt *bind_strings(sqlite3_stmt *statement, const char *const *parameters)
{
    for (int i = 0; statement && parameters[i]; i++)
        sqlite3_bind_text(statement, i + 1, parameters[i], -1, SQLITE_STATIC);
    return statement;
}

sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const char *const *parameters)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    return bind_strings(statement, parameters);
}

// Preparing each afresh would be most of the time that a save takes.
sqlite3_stmt *database_insertion(sqlite3 *database, const char *sql, const char *const *parameters)
{
    for (sqlite3_stmt *kept = NULL; (kept = sqlite3_next_stmt(database, kept));)
        if (strcmp(sqlite3_sql(kept), sql) == 0)
            return bind_strings(kept, parameters);
    return database_query(database, sql, parameters);
}

void database_finish(sqlite3 *database, sqlite3_stmt *statement)
{
    require(sqlite3_step(statement) == SQLITE_DONE, database);
    sqlite3_reset(statement);
}

void database_fill_blob(sqlite3 *database, const char *table, const char *column, const void *bytes,
                        int size)
{
    sqlite3_blob *blob = NULL;
    require(sqlite3_blob_open(database, "main", table, column, sqlite3_last_insert_rowid(database),
                              true, &blob) == SQLITE_OK &&
                sqlite3_blob_write(blob, bytes, size, 0) == SQLITE_OK,
            database);
    sqlite3_blob_close(blob);
}

const char *database_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}
