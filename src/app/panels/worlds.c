#include "app/panels/worlds.h"

#include <string.h>

#include "app/panels/menus.h"
#include "app/window/autosave.h"
#include "config/build.h"
#include "sim/create.h"

Strings worlds_list(const Client *client)
{
    return saves_list(&client->game->saves);
}

int worlds_last_played(const Strings *worlds)
{
    for (int i = 0; i < worlds->count; i++)
        if (save_use_of(worlds->items[i]) == USE_AUTOMATIC)
            return i;
    return 0;
}

Text worlds_title(const Client *client, const char *path)
{
    static const char *const notes[] = {[USE_NAMED] = "  (saved by name)",
                                        [USE_AUTOMATIC] = "",
                                        [USE_QUICK] = "  (quick save)",
                                        [USE_BACKUP] = ""};
    char *named = save_sibling(path, USE_NAMED);
    char *name = saves_name(&client->game->saves, named);
    Text title = {0};
    text_format(&title, "%s%s", name, notes[save_use_of(path)]);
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
    char *named = saves_path(&console->game->saves, plain[0] ? plain : "island");
    char *automatic = save_sibling(named, USE_AUTOMATIC);
    free(console->game->own_save);
    console->game->own_save = saves_claim(&console->game->saves, automatic);
    free(automatic);
    free(named);
    free(copy);
}

bool worlds_create(Client *client, const char *name, const char *seed, int way_to_play)
{
    if (!autosave_now(client))
        return false;
    const bool creative = way_to_play >= DIFFICULTY_COUNT;
    Layer kept = layer_new("save", ORIGIN_OVERRIDES);
    layer_add(&kept, 0, "world", "mode", creative ? "creative" : "survival");
    layer_add(&kept, 0, "world", "difficulty",
              difficulty_names[creative ? DIFFICULTY_NORMAL : way_to_play]);
    Layers own = layers_without_recording(&client->game->layers);
    Layers layers = layers_with(&own, PLACE_SAVE, &kept);
    layers_free(&own);
    layer_free(&kept);
    Report report = {0};
    Error error = {"the config has errors"};
    Config *config = config_build(layers.stack.items, layers.stack.count, NULL, &report);
    report_free(&report);
    World *world =
        config ? world_new(&(WorldDesc){config, seed_from(seed), "island", client_meter(client)},
                           &error)
               : NULL;
    if (!world) {
        layers_free(&layers);
        client_announce(client, TONE_ERROR, "%s", error.message);
        return false;
    }
    game_replace(client->game, world, layers);
    claim_name(client->console, name);
    client_enter_world(client);
    autosave_now(client);
    return true;
}

// Nobody typed this save's name, so if it is damaged its backup will do.
bool worlds_open(Client *client, const char *path)
{
    char *backup = save_backup_of(path);
    Text warnings = {0};
    Error error;
    meter_report(client_meter(client), 0.5f, "Opening the world");
    bool opened = game_load(client->game, path, &warnings, &error);
    if (!opened && game_load(client->game, backup, &warnings, &(Error){0})) {
        opened = true;
        text_format(&warnings, "\n%s did not open, so this is its backup", path);
    }
    if (opened)
        client_enter_world(client);
    if (!opened || warnings.length > 0)
        client_announce(client, opened ? TONE_WARNING : TONE_ERROR, "%s",
                        opened ? warnings.bytes : error.message);
    text_free(&warnings);
    free(backup);
    return opened;
}

void worlds_delete(Client *client, const char *path)
{
    Error error;
    if (saves_discard(&client->game->saves, path, &error))
        client_announce(client, TONE_PLAIN, "%s is now in saves/deleted", path_file_name(path));
    else
        client_announce(client, TONE_ERROR, "%s", error.message);
    strings_free(&client->menu.worlds);
    client->menu.worlds = worlds_list(client);
}

void worlds_leave(Client *client)
{
    if (!autosave_now(client))
        return;
    client_take_over(client);
    client->game->timescale = 1;
    client->at_title = true;
    menus_turn_to(client, MENU_MAIN);
}
