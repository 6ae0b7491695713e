#include "game/playback.h"

#include <string.h>

#include "config/brain_file.h"
#include "config/build.h"
#include "save/compression.h"
#include "save/database.h"

enum { MOST_SETTINGS = 20 * MAX_SECTIONS };

void playback_start(Game *game, const char *source)
{
    Playback *playback = &game->playback;
    layer_free(&playback->settings);
    playback_forget_brains(game);
    text_free(&playback->data);
    playback->settings = layer_new(source, ORIGIN_OVERRIDES);
    playback->settings.supersedes = true;
    playback->rules = 1;
}

bool playback_set(Game *game, const char *key, const char *value, Error *error)
{
    Layer *settings = &game->playback.settings;
    if (!strchr(key, '.') || key_is_personal(key) || settings->statements.count >= MOST_SETTINGS)
        return FAIL(error, "a recording may not set %.80s", key);
    layer_set(settings, key, value);
    return true;
}

void playback_forget_brains(Game *game)
{
    layer_list_free(&game->playback.brains);
}

bool playback_add_brain(Game *game, const char *name, Error *error)
{
    if (game->playback.brains.count == 2 * MAX_BRAINS)
        return FAIL(error, "it has more brains than the limit of %d", 2 * MAX_BRAINS);
    ARRAY_PUSH(game->playback.brains, brain_file_carried(name, "", ORIGIN_RECORDED));
    return true;
}

bool playback_add_line(Game *game, int number, const char *line, Error *error)
{
    LayerList *brains = &game->playback.brains;
    if (brains->count == 0)
        return FAIL(error, "`tape brain` must come first");
    return brain_file_add_line(&brains->items[brains->count - 1], number, line, error);
}

static Layers stack_recording(const Game *game)
{
    Layers layers = layers_with(&game->layers, LAYER_SLOT_RECORDING, &game->playback.settings);
    layers_carry_brains(&layers, ORIGIN_RECORDED, &game->playback.brains);
    return layers;
}

static Config *build_from(const Layers *layers, const Config *current, Text *errors)
{
    Report report = {0};
    Config *config = config_build(layers->stack.items, layers->stack.count, current, &report);
    report_print(&report, true, errors);
    report_free(&report);
    return config;
}

bool playback_apply(Game *game, Text *errors)
{
    Layers layers = stack_recording(game);
    Config *config = build_from(&layers, game->world->config, errors);
    if (!config) {
        layers_free(&layers);
        return false;
    }
    layers_free(&game->layers);
    game->layers = layers;
    game_reconfigure(game, config);
    return true;
}

bool playback_add_data(Game *game, const char *data, Error *error)
{
    if (game->playback.data.length > MAX_RECORDING_MIB << 20)
        return FAIL(error, "its world is larger than the limit of %d MiB", MAX_RECORDING_MIB);
    text_add(&game->playback.data, data);
    return true;
}

static void take_back_sets(Layer *console, const char *source, Text *warnings)
{
    for (int i = console->statements.count - 1; i >= 0; i--) {
        const Statement set = console->statements.items[i];
        if (setting_is_personal(set.section, set.key))
            continue;
        text_separate(warnings, "\n");
        text_format(warnings,
                    "warning: the %s has its own config, so `set %s.%s %s` no longer holds", source,
                    set.section, set.key, set.value);
        // Copies, since forgetting the statement frees its strings.
        char section[MAX_LINE];
        char key[MAX_LINE];
        string_copy(section, sizeof section, set.section);
        string_copy(key, sizeof key, set.key);
        layer_forget(console, section, key);
    }
}

bool playback_open(const Game *game, const Text *image, Loaded *loaded, Text *warnings,
                   Text *errors)
{
    const char *source = game->playback.settings.name;
    Layers layers = stack_recording(game);
    if (!game->insists)
        take_back_sets(layers_console(&layers), source, warnings);
    Error error;
    const bool opened = database_examine(image, &error) == SAVE_SOUND &&
                        save_decode(image, &layers, loaded, &error);
    // If the fault is in the settings, building them again says where.
    Config *settings = opened ? NULL : build_from(&layers, NULL, errors);
    if (settings)
        text_format(errors, "the %s's world cannot be opened: %s", source, error.message);
    config_free(settings);
    layers_free(&layers);
    return opened;
}

bool playback_begin(Game *game, int size, Text *warnings, Text *errors)
{
    Playback *playback = &game->playback;
    Text image = {0};
    Loaded loaded;
    const bool whole = compression_decode(&playback->data, size, &image);
    const bool opened = whole && playback_open(game, &image, &loaded, warnings, errors);
    if (!whole)
        text_add(errors, "the recording is damaged: its world has been cut short or changed");
    text_free(&image);
    text_free(&playback->data);
    if (!opened)
        return false;
    Error error;
    if (game->has_been_played && !game_prepare_to_leave(game, &error)) {
        text_add(errors, error.message);
        text_truncate(warnings, 0); // for nothing has been taken back after all
        loaded_free(&loaded);
        return false;
    }
    text_free(&loaded.warnings);
    game_replace(game, loaded.world, loaded.layers);
    free(game->own_save);
    game->own_save = NULL;
    game->borrowed = true;
    playback->agreed_at = game->world->tick;
    playback->diverged = false;
    return true;
}

bool playback_first_diverges(Game *game, uint32_t fingerprint)
{
    Playback *playback = &game->playback;
    if (playback->diverged)
        return false;
    playback->diverged = fingerprint != recording_fingerprint(game->world);
    if (!playback->diverged)
        playback->agreed_at = game->world->tick;
    return playback->diverged;
}
