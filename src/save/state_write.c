// Each field is one blob of its values down the table. One whose numbers stand for names also gets
// those names, since another config may number them otherwise.
#include <string.h>

#include "save/state.h"
#include "sim/data/tables.h"

static void write_values(sqlite3 *database, const Table *table, const Field *field)
{
    const bool packed = table_is_array_of(table, field);
    char *gathered = packed ? NULL : memory_new(table->count, field->size);
    for (int row = 0; !packed && row < table->count; row++)
        memcpy(gathered + (size_t)row * field->size, field_in(field, table_row(table, row)),
               field->size);
    sqlite3_stmt *insert = DATABASE_INSERTION(database, "INSERT INTO fields VALUES (?, ?, ?, ?)",
                                              table->name, field->name);
    sqlite3_bind_int(insert, 3, (int)field->size);
    const int size = table->count * (int)field->size;
    sqlite3_bind_zeroblob(insert, 4, size); // a bound blob would be copied once more
    database_finish(database, insert);
    database_fill_blob(database, "fields", "data", packed ? table->rows : gathered, size);
    free(gathered);
}

// A fixed list is written whole. Of kinds and keys, only those that occur.
static void write_names(sqlite3 *database, const Config *config, const Table *table,
                        const Field *field, bool *used_kinds)
{
    const int count = field_name_count(config, field);
    bool *used = NEW(bool, count);
    for (int row = 0; !field->choices && row < table->count; row++)
        for (int i = 0; i < field_length(field); i++) {
            const int number = (int)field_number(field, table_row(table, row), i);
            if (number >= 0)
                used[number] = true;
        }
    for (int number = 0; number < count; number++) {
        const char *name =
            field->choices || used[number] ? field_name_of(config, field, number) : NULL;
        if (!name)
            continue;
        sqlite3_stmt *insert = DATABASE_INSERTION(
            database, "INSERT INTO names VALUES (?1, ?2, ?4, ?3)", table->name, field->name, name);
        sqlite3_bind_int(insert, 4, number);
        database_finish(database, insert);
        if (field->refers_to == FOR_KINDS ||
            (field->type == FIELD_KIND && config_section(config, number)->mod))
            used_kinds[number] = true;
    }
    free(used);
}

void state_write(sqlite3 *database, const World *world, bool *used)
{
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        for (const Field *field = table.fields; field < table.fields + table.field_count; field++) {
            write_values(database, &table, field);
            if (field_is_named(field))
                write_names(database, world->config, &table, field, used);
        }
    }
}
