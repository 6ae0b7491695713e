// A field that the save lacks keeps its initial value, and one that this version lacks is ignored.
#include <string.h>

#include "core/utf8.h"
#include "save/legacy_hints.h"
#include "save/state.h"
#include "sim/create.h"
#include "sim/data/tables.h"
#include "sim/restore.h"

enum { MOST_NUMBERS = FIRST_PARAM + MAX_NAMES, UNKNOWN = -2 };

typedef struct Reader {
    sqlite3 *database;
    World *world;
    Error *error;
} Reader;

// One field's values as the save has them, valid until the row is finalised.
typedef struct Stored {
    sqlite3_stmt *row;
    const char *data;
    size_t width;
    int count; // -1 if there is no such field
} Stored;

static Stored find_stored(const Reader *reader, const Table *table, const Field *field)
{
    Stored stored = {.count = -1};
    stored.row = DATABASE_QUERY(reader->database,
                                "SELECT width, data FROM fields WHERE sheet = ? AND field = ?",
                                table->name, field->name);
    if (sqlite3_step(stored.row) != SQLITE_ROW || sqlite3_column_int(stored.row, 0) <= 0)
        return stored;
    stored.width = (size_t)sqlite3_column_int(stored.row, 0);
    stored.data = sqlite3_column_blob(stored.row, 1);
    stored.count = sqlite3_column_bytes(stored.row, 1) / (int)stored.width;
    return stored;
}

static int stored_rows(const Reader *reader, int index)
{
    const Table table = world_table(reader->world, index);
    const Stored stored = find_stored(reader, &table, table.fields);
    sqlite3_finalize(stored.row);
    return max_int(stored.count, 0);
}

// What each of the save's numbers has become; to be released with free().
static int *read_names(const Reader *reader, const Table *table, const Field *field)
{
    int *numbers = NEW(int, MOST_NUMBERS);
    for (int i = 0; i < MOST_NUMBERS; i++)
        numbers[i] = field->type == FIELD_KEY ? 0 : UNKNOWN; // a key that is gone is done without
    sqlite3_stmt *row = DATABASE_QUERY(
        reader->database, "SELECT number, name FROM names WHERE sheet = ? AND field = ? LIMIT 4000",
        table->name, field->name);
    while (sqlite3_step(row) == SQLITE_ROW) {
        const unsigned old = (unsigned)sqlite3_column_int(row, 0);
        const int now = field_number_named(reader->world->config, field, database_text(row, 1));
        if (old < MOST_NUMBERS && now >= 0)
            numbers[old] = now;
    }
    sqlite3_finalize(row);
    return numbers;
}

static int64_t translated(const Field *field, const int *numbers, int64_t old)
{
    if (field->type == FIELD_KIND && old == NO_SECTION)
        return NO_SECTION;
    if (field->type == FIELD_KIND && field->refers_to != FOR_KINDS)
        return old >= 0 && old < MOST_NUMBERS && numbers[old] != UNKNOWN ? numbers[old]
                                                                         : NO_SECTION;
    if (field->type != FIELD_SET)
        return old >= 0 && old < MOST_NUMBERS ? numbers[old] : UNKNOWN;
    int64_t set = 0;
    for (int bit = 0; old >> bit; bit++)
        if (old >> bit & 1 && numbers[bit] != UNKNOWN)
            set |= (int64_t)1 << numbers[bit];
    return set;
}

// Checks a member that has just been copied in, and turns the save's numbers into this game's.
static bool accept_value(const Reader *reader, const Field *field, void *record, const int *numbers)
{
    char *member = (char *)record + field->offset;
    if (field->type == FIELD_NAME) {
        member[field->size - 1] = '\0';
        utf8_repair(member);
        return true;
    }
    if (field->type == FIELD_ENTITY) {
        const Entity *entities = field_in(field, record);
        for (size_t i = 0; i < field->size / sizeof(Entity); i++)
            if (entities[i].slot < 0 || entities[i].slot >= reader->world->ecs.ids.count)
                return false;
        return true;
    }
    for (int i = 0; i < field_length(field); i++) {
        const double value = field_number(field, record, i);
        if (numbers) {
            const int64_t now = translated(field, numbers, (int64_t)value);
            if (now == UNKNOWN)
                return false;
            field_set_number(field, record, i, (double)now);
        } else if (!(value >= field->range.low && value <= field->range.high)) {
            return false;
        }
    }
    return true;
}

// An array that has grown since the save keeps its initial values at the end. A number that stands
// for a name may have had more bytes than it needed.
static bool read_field(const Reader *reader, const Table *table, const Field *field)
{
    const Stored stored = find_stored(reader, table, field);
    int *numbers = field_is_named(field) ? read_names(reader, table, field) : NULL;
    const size_t width = field->choices && stored.width > field->size ? field->size : stored.width;
    bool ok = stored.count < 0 || (stored.count == table->count && width <= field->size) ||
              FAIL(reader->error, "%s.%s is the wrong size", table->name, field->name);
    for (int row = 0; ok && row < stored.count; row++) {
        void *record = table_row(table, row);
        memcpy((char *)record + field->offset, stored.data + (size_t)row * stored.width, width);
        ok = accept_value(reader, field, record, numbers) ||
             FAIL(reader->error, "%s.%s has an impossible value in row %d", table->name,
                  field->name, row);
    }
    free(numbers);
    sqlite3_finalize(stored.row);
    return ok;
}

static bool read_table(const Reader *reader, Table table)
{
    for (int i = 0; i < table.field_count; i++)
        if (!read_field(reader, &table, &table.fields[i]))
            return false;
    return true;
}

// The size of the terrain has to be known before there can be a world to read the rest into.
static Terrain *read_extent(sqlite3 *database, Error *error)
{
    Terrain extent = {.width = 1, .depth = 1};
    World shell = {.terrain = &extent};
    const Reader reader = {database, &shell, error};
    if (!read_table(&reader, world_table(&shell, TABLE_TERRAIN)))
        return NULL;
    if (stored_rows(&reader, TABLE_HEIGHTS) != world_table(&shell, TABLE_HEIGHTS).count) {
        error_set(error, "its ground is not the size that it says");
        return NULL;
    }
    return terrain_new(extent.width, extent.depth);
}

// Sizes the arrays that the terrain does not.
static bool make_room(const Reader *reader)
{
    const int slots = stored_rows(reader, TABLE_SLOT_IDS);
    const int free_slots = stored_rows(reader, TABLE_FREE_SLOTS);
    const int sprouts = stored_rows(reader, TABLE_SPROUTS);
    if (slots > MAX_ENTITIES || free_slots > slots || sprouts > MAX_ENTITIES)
        return FAIL(reader->error, "it has more entities than the limit of %d", MAX_ENTITIES);
    const int players = stored_rows(reader, TABLE_OWNERS + COLUMN_Player);
    if (players > MAX_PLAYERS)
        return FAIL(reader->error, "it has more players than the limit of %d", MAX_PLAYERS);
    const int places = stored_rows(reader, TABLE_PLACES);
    if (places > MAX_PLACES)
        return FAIL(reader->error, "it has more places than the limit of %d", MAX_PLACES);
    world_make_room(reader->world, (RowCounts){.slots = slots,
                                               .free_slots = free_slots,
                                               .sprouts = sprouts,
                                               .places = places,
                                               .players = players});
    return true;
}

// The slots that have a component, in the order of its rows; to be released with free(). Null on
// failure.
static int32_t *read_owners(const Reader *reader, int column, int *count)
{
    const Ecs *ecs = &reader->world->ecs;
    Table owners = world_table(reader->world, TABLE_OWNERS + column);
    owners.count = *count = stored_rows(reader, TABLE_OWNERS + column);
    owners.member_count = 0;
    int32_t *slots = owners.rows = NEW(int32_t, owners.count);
    bool *listed = NEW(bool, ecs->ids.count);
    bool ok = read_table(reader, owners);
    for (int row = 0; ok && row < owners.count; row++) {
        ok = (slots[row] < ecs->ids.count && ecs->ids.items[slots[row]] && !listed[slots[row]]) ||
             FAIL(reader->error, "%s belongs to nothing in row %d", owners.name, row);
        if (ok)
            listed[slots[row]] = true;
    }
    free(listed);
    if (ok)
        return slots;
    free(slots);
    return NULL;
}

// Whatever has a Mind is a creature, and they keep that order.
static bool read_creatures(const Reader *reader)
{
    Ecs *ecs = &reader->world->ecs;
    int count;
    int32_t *slots = read_owners(reader, COLUMN_Mind, &count);
    const bool ok = slots != NULL;
    for (int row = 0; ok && row < count; row++)
        component_add_archetype(ecs, ecs_in_slot(ecs, slots[row]));
    free(slots);
    return ok;
}

// The others' components are added in the order that they had, since systems run in that order.
static bool read_column(const Reader *reader, int column)
{
    Ecs *ecs = &reader->world->ecs;
    Table table = world_table(reader->world, TABLE_COMPONENTS + column);
    int32_t *slots = read_owners(reader, column, &table.count);
    if (!slots)
        return false;
    table.member_count = 0;
    table.rows = memory_new(table.count, table.stride);
    for (int row = 0; row < table.count; row++)
        component_initialise(column, table_row(&table, row));
    const bool ok = read_table(reader, table);
    for (int row = 0; ok && row < table.count; row++) {
        const Entity owner = ecs_in_slot(ecs, slots[row]);
        memcpy(ecs_has(ecs, column, owner) ? ecs_get(ecs, column, table.stride, owner)
                                           : ecs_add(ecs, column, owner),
               table_row(&table, row), table.stride);
    }
    free(table.rows);
    free(slots);
    return ok;
}

World *state_read(sqlite3 *database, Config *config, Error *error)
{
    Terrain *terrain = read_extent(database, error);
    if (!terrain) {
        config_free(config);
        return NULL;
    }
    const Reader reader = {database, world_blank(config, terrain), error};
    bool ok = make_room(&reader);
    for (int index = 0; ok && index < TABLE_OWNERS; index++)
        ok = read_table(&reader, world_table(reader.world, index));
    ok = ok && read_creatures(&reader);
    for (int column = 0; ok && column < COLUMN_COUNT; column++)
        ok = read_column(&reader, column);
    if (ok && world_restore(reader.world, error)) {
        legacy_hints_read(database, reader.world);
        return reader.world;
    }
    world_free(reader.world);
    return NULL;
}
