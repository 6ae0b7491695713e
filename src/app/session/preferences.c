#include "app/session/preferences.h"

#include <stdio.h>

#include "config/write_back.h"
#include "platform/buttons.h"
#include "ui/widgets/icons.h"

bool preferences_try(Game *game, const char *key, const char *value)
{
    Report report = {0};
    const bool applied = game_set(game, key, value, &report);
    report_free(&report);
    return applied;
}

bool preferences_keep(ConfigWatch *watch, const char *key)
{
    Game *game = watch->game;
    Text written = {0};
    Key found;
    Error error;
    const bool kept =
        config_lookup_key(game->world->config, key, &found, &error) &&
        layers_write_back(&game->layers, game->world->config, &found, &written, &error);
    if (!kept)
        announce(watch->announcer, TONE_ERROR, "This holds for this run only: %s", error.message);
    else if (written.length > 0)
        config_watch_accept(watch);
    text_free(&written);
    return kept;
}

void preferences_change(ConfigWatch *watch, const char *key, const char *value)
{
    if (preferences_try(watch->game, key, value))
        preferences_keep(watch, key);
}

void preferences_restore(ConfigWatch *watch, const Strings *keys)
{
    Layer chosen = layer_new("", ORIGIN_OVERRIDES);
    Error error;
    for (int i = 0; i < keys->count; i++)
        layer_add(&chosen, 0, "", keys->items[i], "");
    if (layers_comment_out(&watch->game->layers, &chosen, &error))
        config_watch_accept(watch);
    else
        announce(watch->announcer, TONE_ERROR, "%s", error.message);
    layer_free(&chosen);
}

static bool is_on_pad(const char *key_name)
{
    return button_named(key_name) >= FIRST_PAD_BUTTON;
}

// Where a new key goes in a list: over the first of its sort, or else at the end.
static int place_for(const ChoiceList *bound, int key)
{
    for (int i = 0; i < bound->count; i++)
        if (is_on_pad(key_names[bound->choices[i]]) == is_on_pad(key_names[key]))
            return i;
    return min_int(bound->count, MAX_LIST - 1);
}

static void print_with(const ChoiceList *bound, int key, Text *list)
{
    const int place = place_for(bound, key);
    for (int i = 0; i < max_int(bound->count, place + 1); i++) {
        text_separate(list, ", ");
        text_add(list, i == place ? key_names[key] : key_names[bound->choices[i]]);
    }
}

static void print_without(const ChoiceList *bound, int key, Text *list)
{
    for (int i = 0; i < bound->count; i++) {
        if (bound->choices[i] == key)
            continue;
        text_separate(list, ", ");
        text_add(list, key_names[bound->choices[i]]);
    }
    if (list->length == 0)
        text_add(list, "none");
}

static void rebind(ConfigWatch *watch, Action action, int key, bool gains)
{
    const ChoiceList *bound = &config_keys(watch->game->world->config)->bound[action];
    if (choices_have(bound, key) == gains)
        return;
    Text list = {0};
    if (gains)
        print_with(bound, key, &list);
    else
        print_without(bound, key, &list);
    char name[2 * NAME_SIZE];
    snprintf(name, sizeof name, "keys.%s", action_names[action]);
    preferences_change(watch, name, list.bytes);
    text_free(&list);
    if (!gains)
        announce(watch->announcer, TONE_PLAIN, "%s is no longer for %s",
                 button_label(button_named(key_names[key])), title_of(action_names[action]).text);
}

void preferences_bind(ConfigWatch *watch, Action action, int key)
{
    for (Action each = 0; each < ACTION_COUNT; each++)
        rebind(watch, each, key, each == action);
}
