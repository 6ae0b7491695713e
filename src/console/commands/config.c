// Reading and changing the config.
#include "console/commands/config.h"

#include <string.h>

#include "config/asset_names.h"
#include "config/write_back.h"
#include "console/commands/commands.h"
#include "console/own_values.h"
#include "console/select.h"

void say_key(Call *call, Key key)
{
    const Config *config = call->world->config;
    Text source = {0};
    text_separate(&call->text, "\n");
    config_print_key(config, key, &call->text);
    text_add(&call->text, " = ");
    config_print_value(config, key, &call->text);
    config_print_source(config, key, &source);
    text_format(&call->text, "%s  (%s)", key.field ? unit_suffix(key.field->range.unit) : "",
                config_short_source(config, source.bytes));
    text_free(&source);
}

static void describe_key(const Config *config, Key key, cJSON *object)
{
    Text text = {0};
    config_print_key(config, key, &text);
    cJSON_AddStringToObject(object, "key", text.bytes);
    cJSON_AddItemToObject(object, "value", key_json(config, key));
    text_truncate(&text, 0);
    config_print_source(config, key, &text);
    cJSON_AddStringToObject(object, "source", text.bytes);
    text_free(&text);
}

static bool reply_with_key(Call *call, const char *name)
{
    Key key;
    Error error;
    if (!config_lookup_key(call->world->config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    describe_key(call->world->config, key, call->json);
    say_key(call, key);
    return true;
}

static bool run_get(Call *call)
{
    const Config *config = call->world->config;
    const char *name;
    if (!call_word(call, "KEY", &name) || !call_done(call))
        return false;
    const char *own_key;
    const Entity individual = own_find(call, name, &own_key);
    if (individual.id)
        return own_get(call, individual, own_key);
    const int section = strchr(name, '.') ? NO_SECTION : config_find(config, name);
    if (section == NO_SECTION && select_named(call->world, call->speaker, name).id)
        return own_list(call, select_named(call->world, call->speaker, name));
    if (section == NO_SECTION)
        return reply_with_key(call, name);
    cJSON *values = cJSON_AddObjectToObject(call->json, "values");
    FIELDS_EACH (field, config, section)
        if (config_section(config, section)->sources[tunable_row(field)].given) {
            const Key key = {section, field};
            cJSON_AddItemToObject(values, key.field->name, key_json(config, key));
            say_key(call, key);
        }
    return true;
}

// Passes on the errors or, if there are none, the warnings.
static bool reply_with_report(Call *call, Report *report)
{
    const bool ok = report->error_count == 0;
    report_print(report, !ok, ok ? &call->warnings : &call->error);
    cJSON_DeleteItemFromObject(call->json, "warnings");
    if (call->warnings.length > 0)
        cJSON_AddStringToObject(call->json, "warnings", call->warnings.bytes);
    report_free(report);
    return ok;
}

bool change_key(Call *call, const char *name, const char *value)
{
    Key key;
    if (call->guard == GUARD_SHOWCASE &&
        config_lookup_key(call->world->config, name, &key, &(Error){0}) &&
        key.section == call->world->config->keys)
        return REFUSE(call, "a mod's showcase may not change the player's keys");
    if (call->sender && key_is_personal(name))
        return REFUSE(call, "%.80s is the host's own business", name);
    Report report = {0};
    game_set(call->game, name, value, &report);
    text_truncate(&call->warnings, 0);
    return reply_with_report(call, &report);
}

static bool set_key(Call *call, char *line)
{
    char *value = line + strcspn(line, " =");
    const size_t separator = strspn(value, " =:");
    if (value[separator] == '\0')
        return call_misused(call, "VALUE is missing");
    *value = '\0';
    const char *name = value_tidy(line);
    Key key;
    Error error;
    const char *own_key;
    const Entity individual = own_find(call, name, &own_key);
    if (individual.id)
        return own_set(call, individual, own_key, value_tidy(value + separator));
    const bool new_species = strchr(name, '.') && name_equal(strchr(name, '.') + 1, "extends");
    if (!new_species && !config_lookup_key(call->world->config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    if (!new_species && config_section(call->world->config, key.section)->retired)
        return REFUSE(call, "%s is no longer in the config",
                      config_name(call->world->config, key.section));
    if (!change_key(call, name, value + separator))
        return false;
    if (config_lookup_key(call->world->config, name, &key, &error) &&
        !asset_names_exist(call->world->config, key, &call->game->layers.assets, &error)) {
        text_separate(&call->warnings, "\n");
        text_format(&call->warnings, "warning: %s", error.message);
    }
    return reply_with_key(call, name);
}

static bool run_set(Call *call)
{
    Text line = {0};
    const bool ok = call_rest(call, "KEY", &line) && set_key(call, line.bytes);
    text_free(&line);
    return ok;
}

static bool run_reload(Call *call)
{
    Report report = {0};
    if (!call_done(call))
        return false;
    if (game_reload(call->game, ALL_OR_NOTHING, &report, &call->text) && call->text.length == 0)
        call_say(call, "nothing has changed");
    return reply_with_report(call, &report);
}

static bool run_writeconfig(Call *call)
{
    Layers *layers = &call->game->layers;
    Text written = {0};
    Error error;
    const bool ok = call_done(call) &&
                    (layers_write_back(layers, call->world->config, NULL, &written, &error) ||
                     REFUSE(call, "%s", error.message));
    if (ok) {
        const char *path = layers_user_file(layers)->name;
        cJSON_AddStringToObject(call->json, "file", path);
        call_say(call,
                 written.length > 0 ? "wrote to %s:"
                                    : "nothing has been `set`, so %s stays as it is",
                 path);
        text_separate(&call->text, written.length > 0 ? "\n" : "");
        text_add(&call->text, text_string(&written));
        Report report = {0};
        game_reload(call->game, SKIP_FAULTY_FILES, &report, &written);
        report_free(&report);
    }
    text_free(&written);
    return ok;
}

// The same key in the defaults, or else in the nearest ancestor that they have.
static bool find_default(const Config *defaults, const Config *config, Key key, Key *found)
{
    *found = (Key){NO_SECTION, key.field};
    if (key.field && key.field->scope & IS_PARAM)
        return false;
    for (int at = key.section; at != NO_SECTION && found->section == NO_SECTION;
         at = config_section(config, at)->parent)
        found->section = config_find(defaults, config_name(config, at));
    return found->section != NO_SECTION &&
           (!key.field ||
            config_section(defaults, found->section)->sources[tunable_row(key.field)].given);
}

// Adds what the key is by default, and is true if it is something else now.
static bool differs_from_default(const Config *defaults, const Config *config, Key key,
                                 Text *original)
{
    Text now = {0};
    Key same;
    if (find_default(defaults, config, key, &same) &&
        (key.field || config_find(defaults, config_name(config, key.section)) != NO_SECTION))
        config_print_value(defaults, same, original);
    else if (key.field && key.field->scope & IS_PARAM)
        text_add(
            original,
            number_text(brain_param(config_kind(config, key.section)->mind, key.field->name)->value)
                .text);
    config_print_value(config, key, &now);
    const bool differs = strcmp(text_string(&now), text_string(original)) != 0;
    text_free(&now);
    return differs;
}

static void say_difference(Call *call, const Config *defaults, Key key, cJSON *array)
{
    const Config *config = call->world->config;
    Text original = {0};
    Key same;
    if (config_is_own(config, key) && differs_from_default(defaults, config, key, &original)) {
        cJSON *object = cJSON_CreateObject();
        describe_key(config, key, object);
        const bool has_default = original.length > 0 && find_default(defaults, config, key, &same);
        cJSON_AddItemToObject(object, "default",
                              has_default ? key_json(defaults, same) : cJSON_CreateNull());
        cJSON_AddItemToArray(array, object);
        say_key(call, key);
        if (has_default)
            text_format(&call->text, "  by default %s", original.bytes);
    }
    text_free(&original);
}

// Runs one half of a command with the config that the game's own files make. A mod may lean on
// the player's files, and then cannot be counted in.
static bool with_defaults(Call *call, bool with_mods,
                          bool (*run)(Call *call, const Config *defaults))
{
    Config *defaults = layers_defaults(&call->game->layers, with_mods);
    if (!defaults && with_mods)
        defaults = layers_defaults(&call->game->layers, false);
    const bool ok =
        defaults ? run(call, defaults) : REFUSE(call, "the game's own files have errors");
    config_free(defaults);
    return ok;
}

static bool list_differences(Call *call, const Config *defaults)
{
    const Config *config = call->world->config;
    cJSON *array = cJSON_AddArrayToObject(call->json, "differences");
    for (int section = 0; section < config->sections.count; section++) {
        if (config_section(config, section)->retired)
            continue;
        say_difference(call, defaults, (Key){section, NULL}, array);
        FIELDS_EACH (field, config, section)
            say_difference(call, defaults, (Key){section, field}, array);
    }
    cJSON *brains = cJSON_AddArrayToObject(call->json, "brains");
    ARRAY_EACH (const Layer, layer, call->game->layers.stack)
        if (layer->origin == ORIGIN_FILE && layer->brain[0] && !layer->is_placeholder) {
            cJSON_AddItemToArray(brains, cJSON_CreateString(layer->brain));
            call_say(call, "the brain %s is from %s", layer->brain, layer->name);
        }
    if (call->text.length == 0)
        call_say(call, "everything is as it is by default");
    return true;
}

static bool run_differences(Call *call)
{
    return call_done(call) && with_defaults(call, false, list_differences);
}

// It takes back any `set`. If a file changes the key too, the default is set over that.
static bool reset_key(Call *call, const Config *defaults)
{
    const char *name;
    Key key;
    Error error;
    if (!call_word(call, "KEY", &name) || !call_done(call))
        return false;
    const char *own_key;
    const Entity individual = own_find(call, name, &own_key);
    if (individual.id)
        return own_set(call, individual, own_key, NULL);
    if (!config_lookup_key(call->world->config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    if (!change_key(call, name, NULL))
        return false;
    // It may have gone with the brain that was taken back, or with its section.
    if (!config_lookup_key(call->world->config, name, &key, &error))
        return true;
    Text original = {0};
    if (differs_from_default(defaults, call->world->config, key, &original) && original.length > 0)
        change_key(call, name, original.bytes);
    text_free(&original);
    return call->error.length == 0 && reply_with_key(call, name);
}

static bool run_reset(Call *call)
{
    return with_defaults(call, true, reset_key);
}

const Command config_commands[] = {
    {"get", "KEY | SECTION | WHO.KEY | WHO",
     "Show a config value, or one creature's, and where it was set; KEY alone does the same",
     run_get, COMPLETES_KEYS, POWER_WORLD, RUNS_ON_GUEST},
    {"set", "KEY VALUE | WHO.KEY VALUE",
     "Change a config value for this run, or give one creature its own; KEY VALUE does the same",
     run_set, COMPLETES_KEYS, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {"reset", "KEY | WHO.KEY",
     "Put a config value back to the game's or its mod's for this run, or a creature's to its "
     "species'",
     run_reset, COMPLETES_KEYS, POWER_WORLD, RUNS_ON_EITHER_FOR_OPS},
    {"differences", "", "List what is changed from the defaults, and where", run_differences,
     COMPLETES_NOTHING, POWER_WORLD, RUNS_ON_GUEST},
    {"writeconfig", "", "Keep what `set`, `reset` and `bind` have changed, in config.ini",
     run_writeconfig, COMPLETES_NOTHING, POWER_FULL, RUNS_ON_GUEST},
    {"reload", "", "Read the config, the brains and the mods again", run_reload, COMPLETES_NOTHING,
     POWER_FULL, RUNS_ON_GUEST},
    {0},
};
