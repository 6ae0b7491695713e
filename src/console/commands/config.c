// Reading and changing the config.
#include "console/commands/config.h"

#include <string.h>

#include "console/commands/commands.h"

cJSON *key_json(const Config *config, Key key)
{
    const void *value =
        key.field ? field_in(key.field, &config_section(config, key.section)->values) : NULL;
    if (value && key.field->type == FIELD_FLOAT)
        return json_float(*(const float *)value);
    if (value && key.field->type == FIELD_INT)
        return cJSON_CreateNumber(*(const int *)value);
    if (value && key.field->type == FIELD_BOOL)
        return cJSON_CreateBool(*(const bool *)value);
    Text text = {0};
    config_print_value(config, key, &text);
    cJSON *string = cJSON_CreateString(text_string(&text));
    text_free(&text);
    return string;
}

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
                path_file_name(source.bytes));
    text_free(&source);
}

static bool reply_with_key(Call *call, const char *name)
{
    const Config *config = call->world->config;
    Key key;
    Error error;
    if (!config_lookup_key(config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    Text text = {0};
    config_print_key(config, key, &text);
    cJSON_AddStringToObject(call->json, "key", text.bytes);
    cJSON_AddItemToObject(call->json, "value", key_json(config, key));
    text_truncate(&text, 0);
    config_print_source(config, key, &text);
    cJSON_AddStringToObject(call->json, "source", text.bytes);
    text_free(&text);
    say_key(call, key);
    return true;
}

static bool run_get(Call *call)
{
    const Config *config = call->world->config;
    const char *name;
    if (!call_word(call, "KEY", &name) || !call_done(call))
        return false;
    const int section = strchr(name, '.') ? NO_SECTION : config_find(config, name);
    if (section == NO_SECTION)
        return reply_with_key(call, name);
    cJSON *values = cJSON_AddObjectToObject(call->json, "values");
    for (int i = 0; i < tunable_count; i++)
        if (config_section(config, section)->sources[i].given) {
            const Key key = {section, &tunables[i]};
            cJSON_AddItemToObject(values, key.field->name, key_json(config, key));
            say_key(call, key);
        }
    return true;
}

// Passes on the errors or, if there are none, the warnings.
static bool reply_with_report(Call *call, Report *report)
{
    const bool ok = report->error_count == 0;
    Text warnings = {0};
    report_print(report, !ok, ok ? &warnings : &call->error);
    if (warnings.length > 0) {
        cJSON_AddStringToObject(call->json, "warnings", warnings.bytes);
        call_say(call, "%s", warnings.bytes);
    }
    text_free(&warnings);
    report_free(report);
    return ok;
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
    const bool new_species = strchr(name, '.') && name_equal(strchr(name, '.') + 1, "extends");
    if (!new_species && !config_lookup_key(call->world->config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    if (!new_species && config_section(call->world->config, key.section)->retired)
        return REFUSE(call, "%s is no longer in the config",
                      config_name(call->world->config, key.section));

    Report report = {0};
    Config *config =
        layers_set(&call->console->layers, call->world->config, name, value + separator, &report);
    if (config) {
        world_reconfigure(call->world, config);
        reply_with_key(call, name);
    }
    return reply_with_report(call, &report);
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
    if (console_reload(call->console, ALL_OR_NOTHING, &report, &call->text) &&
        call->text.length == 0)
        call_say(call, "nothing has changed");
    return reply_with_report(call, &report);
}

const Command config_commands[] = {
    {"get", "KEY | SECTION", "Show a config value and where it was set; KEY alone does the same",
     run_get, COMPLETES_KEYS},
    {"set", "KEY VALUE", "Change a config value for this run; KEY VALUE does the same", run_set,
     COMPLETES_KEYS},
    {"reload", "", "Read the config files again", run_reload, COMPLETES_NOTHING},
    {0},
};
