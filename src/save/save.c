#include "save/save.h"

#include "config/build.h"
#include "core/number.h"
#include "save/brains.h"
#include "save/kinds.h"
#include "save/mods.h"
#include "save/state.h"
#include "sim/data/tables.h"
#include "sim/step.h"

// The tunables that belong to a world and not to whoever opens it.
static const char *const kept_keys[] = {"world.mode", "world.difficulty"};

static void write_setting(sqlite3 *database, const char *key, const char *value)
{
    DATABASE_RUN(database, "INSERT INTO settings VALUES (?, ?)", key, value);
}

// More than its save can take. What is not used is never touched.
static int room_for(const World *world)
{
    size_t room = 64 << 20; // for the config and the brains
    for (int index = 0; index < TABLE_COUNT; index++) {
        const Table table = world_table(world, index);
        room += table.stride * (size_t)table.count;
    }
    return (int)room;
}

Text save_encode(const World *world)
{
    const Config *config = world->config;
    Text image;
    sqlite3 *database = database_new(&image, room_for(world));
    write_setting(database, "written_by", "Golemwood " GOLEMWOOD_VERSION);
    write_setting(database, "rules", number_text(RULES_VERSION).text);
    for (int i = 0; i < COUNT_OF(kept_keys); i++) {
        Text value = {0};
        Key key;
        Error error;
        if (config_lookup_key(config, kept_keys[i], &key, &error))
            config_print_value(config, key, &value);
        write_setting(database, kept_keys[i], text_string(&value));
        text_free(&value);
    }
    bool *used = NEW(bool, config->sections.count);
    state_write(database, world, used);
    brains_write(database, config, used);
    kinds_write(database, config, used);
    saved_mods_write(database, config, used);
    free(used);
    database_complete(database, &image);
    return image;
}

static Layers stack_kept_settings(sqlite3 *database, const Layers *layers)
{
    Layer kept = layer_new("save", ORIGIN_OVERRIDES);
    for (int i = 0; i < COUNT_OF(kept_keys); i++) {
        sqlite3_stmt *row =
            DATABASE_QUERY(database, "SELECT value FROM settings WHERE key = ?", kept_keys[i]);
        if (sqlite3_step(row) == SQLITE_ROW)
            layer_add(&kept, 0, "", kept_keys[i], database_text(row, 0));
        sqlite3_finalize(row);
    }
    const Layers stacked = layers_with(layers, LAYER_SLOT_SAVE, &kept);
    layer_free(&kept);
    return stacked;
}

static void note_kept_settings(const Layers *layers, const Layers *stacked, Text *warnings)
{
    ARRAY_EACH (const Statement, kept, layers_at(stacked, LAYER_SLOT_SAVE)->statements)
        ARRAY_EACH (const Layer, layer, layers->stack)
            ARRAY_EACH (const Statement, asked, layer->statements)
                if (layer->origin != ORIGIN_DEFAULTS && layer->origin != ORIGIN_MOD &&
                    layer != layers_at(layers, LAYER_SLOT_SAVE) && asked->key &&
                    name_equal(asked->section, kept->section) &&
                    name_equal(asked->key, kept->key) && !name_equal(asked->value, kept->value)) {
                    text_separate(warnings, "\n");
                    text_format(
                        warnings,
                        "warning: this world keeps its %s, which is %s; `set` can change it",
                        kept->key, kept->value);
                }
}

// A save that names no rules is of the first.
static void note_newer_rules(sqlite3 *database, Text *warnings)
{
    sqlite3_stmt *row =
        DATABASE_QUERY(database, "SELECT value FROM settings WHERE key = ?", "rules");
    if (sqlite3_step(row) == SQLITE_ROW && sqlite3_column_int(row, 0) > RULES_VERSION) {
        text_separate(warnings, "\n");
        text_format(warnings,
                    "warning: this world was saved under rules %d, and this version plays by rules "
                    "%d, so it may go on differently",
                    sqlite3_column_int(row, 0), RULES_VERSION);
    }
    sqlite3_finalize(row);
}

// Null on failure.
static World *read_world(sqlite3 *database, const Layers *layers, Text *warnings, Error *error)
{
    Report report = {0};
    Config *now = config_build(layers->stack.items, layers->stack.count, NULL, &report);
    report_free(&report);
    if (!now) {
        error_set(error, "its settings cannot be read");
        return NULL;
    }
    saved_mods_read(database, now);
    Config *then = kinds_read(database, now, warnings, error);
    World *world = then ? state_read(database, then, error) : NULL;
    if (!world) {
        config_free(now);
        return NULL;
    }
    note_newer_rules(database, warnings);
    saved_mods_warn(now, &layers->mods, warnings);
    // Reading the state may have added names, and they must keep their numbers.
    ARRAY_FREE(now->names);
    now->names = names_clone(&then->names);
    world_reconfigure(world, now);
    return world;
}

bool save_decode(const Text *image, const Layers *layers, Loaded *loaded, Error *error)
{
    sqlite3 *database = database_open(image, error);
    if (!database)
        return false;
    *loaded = (Loaded){.layers = stack_kept_settings(database, layers)};
    brains_read(database, &loaded->layers);
    loaded->world = read_world(database, &loaded->layers, &loaded->warnings, error);
    sqlite3_close(database);
    if (!loaded->world) {
        layers_free(&loaded->layers);
        text_free(&loaded->warnings);
        return false;
    }
    note_kept_settings(layers, &loaded->layers, &loaded->warnings);
    return true;
}

void loaded_free(Loaded *loaded)
{
    world_free(loaded->world);
    layers_free(&loaded->layers);
    text_free(&loaded->warnings);
}
