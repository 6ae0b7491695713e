#include "app/panels/worlds.h"

#include <string.h>

#include "app/panels/menus.h"
#include "app/window/autosave.h"
#include "config/build.h"

Strings worlds_list(const Game *game)
{
    return shelf_list(&game->console->shelf);
}

int worlds_last_played(const Strings *worlds)
{
    for (int i = 0; i < worlds->count; i++)
        if (shelf_use_of(worlds->items[i]) == USE_AUTOMATIC)
            return i;
    return 0;
}

Text worlds_title(const Game *game, const char *path)
{
    static const char *const notes[] = {[USE_NAMED] = "  (saved by name)",
                                        [USE_AUTOMATIC] = "",
                                        [USE_QUICK] = "  (quick save)",
                                        [USE_BACKUP] = ""};
    char *named = shelf_sibling(path, USE_NAMED);
    char *name = shelf_name(&game->console->shelf, named);
    Text title = {0};
    text_format(&title, "%s%s", name, notes[shelf_use_of(path)]);
    free(name);
    free(named);
    return title;
}

static uint64_t seed_from(const char *typed)
{
    if (!typed[0])
        return launch_random_seed();
    return typed[strspn(typed, "0123456789")] ? hash_bytes(0, typed, strlen(typed)) % UINT32_MAX
                                              : strtoull(typed, NULL, 10);
}

// A name is never a path, nor hidden.
static void claim_name(Console *console, const char *name)
{
    char *copy = string_clone(name);
    char *plain = string_trim(copy);
    for (char *letter = plain; *letter; letter++)
        *letter = (char)(*letter == '/' || (*letter == '.' && letter == plain) ? '_' : *letter);
    char *named = shelf_path(&console->shelf, plain[0] ? plain : "island");
    char *automatic = shelf_sibling(named, USE_AUTOMATIC);
    free(console->own_save);
    console->own_save = shelf_claim(&console->shelf, automatic);
    free(automatic);
    free(named);
    free(copy);
}

bool worlds_create(Game *game, const char *name, const char *seed, int way_to_play)
{
    if (!autosave_now(game))
        return false;
    const bool creative = way_to_play >= DIFFICULTY_COUNT;
    Layer kept = layer_new("save", ORIGIN_OVERRIDES);
    layer_add(&kept, 0, "world", "mode", creative ? "creative" : "survival");
    layer_add(&kept, 0, "world", "difficulty",
              difficulty_names[creative ? DIFFICULTY_NORMAL : way_to_play]);
    Layers own = layers_without_recording(&game->console->layers);
    Layers layers = layers_with(&own, PLACE_SAVE, &kept);
    layers_free(&own);
    layer_free(&kept);
    Report report = {0};
    Error error = {"the config has errors"};
    Config *config = config_build(layers.stack.items, layers.stack.count, NULL, &report);
    report_free(&report);
    World *world =
        config
            ? world_new(&(WorldDesc){config, seed_from(seed), "island", game_meter(game)}, &error)
            : NULL;
    if (!world) {
        layers_free(&layers);
        game_announce(game, TONE_ERROR, "%s", error.message);
        return false;
    }
    console_replace(game->console, world, layers);
    claim_name(game->console, name);
    game_enter_world(game);
    autosave_now(game);
    return true;
}

// Nobody typed this save's name, so if it is damaged its backup will do.
bool worlds_open(Game *game, const char *path)
{
    char *backup = shelf_backup_of(path);
    Text warnings = {0};
    Error error;
    meter_report(game_meter(game), 0.5f, "Opening the world");
    bool opened = console_load(game->console, path, &warnings, &error);
    if (!opened && console_load(game->console, backup, &warnings, &(Error){0})) {
        opened = true;
        text_format(&warnings, "\n%s did not open, so this is its backup", path);
    }
    if (opened)
        game_enter_world(game);
    if (!opened || warnings.length > 0)
        game_announce(game, opened ? TONE_WARNING : TONE_ERROR, "%s",
                      opened ? warnings.bytes : error.message);
    text_free(&warnings);
    free(backup);
    return opened;
}

void worlds_delete(Game *game, const char *path)
{
    Error error;
    if (shelf_discard(&game->console->shelf, path, &error))
        game_announce(game, TONE_PLAIN, "%s is now in saves/deleted", path_file_name(path));
    else
        game_announce(game, TONE_ERROR, "%s", error.message);
    strings_free(&game->menu.worlds);
    game->menu.worlds = worlds_list(game);
}

void worlds_leave(Game *game)
{
    if (!autosave_now(game))
        return;
    game_take_over(game);
    game->console->timescale = 1;
    game->at_title = true;
    menus_turn_to(game, MENU_MAIN);
}
