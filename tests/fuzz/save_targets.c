// A fuzzer that changed a save's bytes would spend its time inside SQLite. So an input is a list of
// edits, each to one value of the world.
#include <string.h>

#include "console/commands/commands.h"
#include "fuzz/targets.h"
#include "save/database.h"
#include "sim/explain.h"
#include "sim/restore.h"

enum { MOST_EDITS = 16, TICKS = 2 };

typedef struct Edit {
    uint8_t table, field, row, element, how, number;
} Edit;

typedef struct Location {
    Table table;
    const Field *field;
    int row;
} Location;

static int count_edits(const Text *input)
{
    return min_int(input->length / (int)sizeof(Edit), MOST_EDITS);
}

static Edit edit_at(const Text *input, int index)
{
    Edit edit;
    memcpy(&edit, input->bytes + (size_t)index * sizeof edit, sizeof edit);
    return edit;
}

// In the first table from there that has rows.
static Location place_of_edit(const World *world, Edit edit, int first, int end)
{
    Table table = {0};
    for (int i = edit.table; table.count == 0; i++)
        table = world_table(world, first + i % (end - first));
    return (Location){table, &table.fields[edit.field % table.field_count], edit.row % table.count};
}

static double number_for(const Field *field, double old, Edit edit)
{
    const double small = (int8_t)edit.number;
    const double choices[] = {field->range.low, field->range.high, small,         small / 16,
                              old + small,      old * small,       small * 65536, small * 1e-30};
    const double number =
        fmin(fmax(choices[edit.how % COUNT_OF(choices)], field->range.low), field->range.high);
    return field->type == FIELD_FLOAT ? number : trunc(number);
}

// Negative if there is no such name.
static double name_for(Config *config, const Field *field, double old, Edit edit)
{
    const int number = edit.how / 2 % 2 * 256 + edit.number;
    const int count = field_name_count(config, field);
    if (field->type == FIELD_KEY && number < tunable_count)
        return field_number_named(config, field, tunables[number].name);
    if (field->type == FIELD_KEY)
        return FIRST_PARAM + number % config->names.count;
    if (field->type == FIELD_SET)
        return (double)((int64_t)old ^ (int64_t)1 << number % count);
    return field_name_of(config, field, number % count) ? number % count : -1;
}

// Only to a value that the checks of single fields would let through.
static void edit_world(World *world, Edit edit)
{
    const Location place =
        edit.table % 8 == 0
            ? place_of_edit(world, (Edit){edit.table / 8, edit.field, edit.row, 0, 0, 0},
                            TABLE_WORLD, TABLE_OWNERS)
            : place_of_edit(world, edit, TABLE_COMPONENTS, TABLE_COUNT);
    const Field *field = place.field;
    void *record = table_row(&place.table, place.row);
    if (field->type == FIELD_ENTITY) {
        Entity *entities = (Entity *)((char *)record + field->offset);
        entities[edit.element % (field->size / sizeof(Entity))] =
            edit.how % 8 ? ecs_in_slot(&world->ecs, edit.number % world->ecs.ids.count) : NOBODY;
        return;
    }
    if (field->type == FIELD_NAME)
        return;
    const int index = edit.element % field_length(field);
    const double old = field_number(field, record, index);
    if (!field_is_named(field)) {
        field_set_number(field, record, index, number_for(field, old, edit));
        return;
    }
    const double named = edit.how % 8 ? name_for(world->config, field, old, edit) : -1;
    if (named >= 0 || field->type == FIELD_KIND)
        field_set_number(field, record, index, named);
}

static void explain_all(const World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Machine); row++) {
        ExitReports prospects =
            world_explain(world, OWNER(world, Machine, row), first_player(world));
        ARRAY_FREE(prospects);
    }
}

// What the checks of a load let through must run.
static bool read_save(Arena *arena, Text *input)
{
    World *world = arena_unpack(arena);
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        GET(world, Body, OWNER(world, Body, row))->variant = 0; // a snapshot has it, and a save not
    for (int i = 0; i < count_edits(input); i++)
        edit_world(world, edit_at(input, i));
    const bool is_sound = world_restore(world, &(Error){0});
    for (int tick = 0; is_sound && tick < TICKS && world->tick < LAST_TICK; tick++)
        world_step(world);
    if (is_sound && HAS(world, Body, first_player(world)) && input->length % 4 == 0)
        explain_all(world);
    world_free(world);
    return is_sound;
}

// ?1 and ?2 name the field, ?3 is the offset of a byte of it and ?4 that byte, and ?5 and ?6 are
// any two numbers.
static const char *const forgeries[] = {
    "UPDATE fields SET data = CAST(substr(data, 1, ?3) || ?4 || substr(data, ?3 + 2) AS BLOB) "
    "WHERE sheet = ?1 AND field = ?2",
    "DELETE FROM fields WHERE sheet = ?1 AND field = ?2",
    "UPDATE fields SET width = ?5 WHERE sheet = ?1 AND field = ?2",
    "UPDATE fields SET data = substr(data, width + 1) WHERE sheet = ?1",
    "UPDATE fields SET data = CAST(data || substr(data, 1, width) AS BLOB) WHERE sheet = ?1",
    "UPDATE OR IGNORE names SET number = ?5 WHERE sheet = ?1 AND field = ?2",
    "UPDATE names SET name = (SELECT name FROM names LIMIT 1 OFFSET ?6 % 300) WHERE sheet = ?1",
    "UPDATE kinds SET value = (SELECT value FROM kinds LIMIT 1 OFFSET ?5) "
    "WHERE (kind, key) = (SELECT kind, key FROM kinds LIMIT 1 OFFSET ?6 % 1024)",
    "DELETE FROM kinds WHERE (kind, key) = (SELECT kind, key FROM kinds LIMIT 1 OFFSET ?6 % 1024)",
    "UPDATE OR IGNORE kinds SET kind = 'gone' "
    "WHERE kind = (SELECT kind FROM kinds LIMIT 1 OFFSET ?6 % 1024)",
    "UPDATE brains SET lines = substr(lines, ?5) WHERE position = ?6 % 8",
};

static void edit_database(sqlite3 *database, const World *world, Edit edit)
{
    const Location place = place_of_edit(world, edit, 0, TABLE_COUNT);
    const int which = edit.how % (3 * COUNT_OF(forgeries));
    sqlite3_stmt *statement =
        DATABASE_QUERY(database, forgeries[which < COUNT_OF(forgeries) ? which : 0],
                       place.table.name, place.field->name);
    assert_non_null(statement);
    sqlite3_bind_int(statement, 3,
                     place.row * (int)place.field->size + edit.element % (int)place.field->size);
    sqlite3_bind_blob(statement, 4, &edit.number, 1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 5, edit.number);
    sqlite3_bind_int(statement, 6, edit.element << 8 | edit.row);
    sqlite3_step(statement);
    sqlite3_finalize(statement);
}

// Bytes that are left over from the edits damage one of the file's own.
Text fuzz_forge_save(const Arena *arena, const Text *edits)
{
    sqlite3 *database = database_open(&arena->save, &(Error){0});
    for (int i = 0; i < count_edits(edits); i++)
        edit_database(database, arena->rig.world, edit_at(edits, i));
    Text image = database_close(database);
    if (edits->length % (int)sizeof(Edit) == 1) {
        const uint64_t where = hash_bytes(0, edits->bytes, (size_t)edits->length - 1);
        image.bytes[where % (uint64_t)image.length] = edits->bytes[edits->length - 1];
        database_seal(&image);
    }
    return image;
}

static void play_save(Arena *arena, Text *input)
{
    Text image = fuzz_forge_save(arena, input);
    Loaded loaded;
    if (save_decode(&image, &arena->rig.game->layers, &loaded, &(Error){0})) {
        Game *game = game_new(loaded.world, loaded.layers, saves_new(arena->rig.folder));
        Rig rig = {.game = game, .console = console_new_with_commands(game)};
        text_free(&loaded.warnings);
        fuzz_live_a_little(rig.console);
        rig_stop(&rig);
    }
    text_free(&image);
}

static void sow_save(Arena *arena, Text *seed)
{
    (void)arena;
    text_add(seed, "two of edits");
}

const Target save_target = {.name = "save",
                            .content = CONTENT_ALL,
                            .read = read_save,
                            .play = play_save,
                            .one_in = 200,
                            .sow = sow_save};
