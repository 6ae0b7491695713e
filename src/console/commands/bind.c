// Giving keys their meanings. An action's keys are config; a key's commands last for this run.
#include <string.h>

#include "console/commands/commands.h"
#include "console/commands/config.h"
#include "console/commands/script.h"

static bool read_key(Call *call, int *key)
{
    const char *name;
    return call_word(call, "KEY", &name) && call_choose(call, name, key_names, key);
}

static const ChoiceList *keys_for(const Call *call, int action)
{
    return &config_keys(call->world->config)->bound[action];
}

static void say_binding(Call *call, int key)
{
    const Alias *commands = aliases_find(&call->console->bindings, key_names[key]);
    cJSON *bindings = cJSON_GetObjectItem(call->json, "bindings");
    if (commands) {
        say_lines(call, commands);
        cJSON_AddStringToObject(bindings, key_names[key], commands->lines);
    }
    for (int action = 0; action < ACTION_COUNT; action++)
        if (choices_have(keys_for(call, action), key)) {
            call_say(call, "%s: %s", key_names[key], action_names[action]);
            cJSON_AddStringToObject(bindings, key_names[key], action_names[action]);
        }
}

static void set_bound(Call *call, int action, int key, bool bound)
{
    const ChoiceList *keys = keys_for(call, action);
    if (choices_have(keys, key) == bound)
        return;
    Text name = {0};
    Text value = {0};
    text_format(&name, "keys.%s", action_names[action]);
    text_add(&value, bound ? key_names[key] : "");
    for (int i = 0; i < keys->count; i++)
        if (keys->choices[i] != key) {
            text_separate(&value, ", ");
            text_add(&value, key_names[keys->choices[i]]);
        }
    change_key(call, name.bytes, value.length > 0 ? value.bytes : "none");
    if (value.length == 0)
        call_say(call, "%s now has no key; `reset %s` gives it its own back", action_names[action],
                 name.bytes);
    text_free(&name);
    text_free(&value);
}

// A key has one meaning at a time: an action, some commands, or with neither, none.
static bool give_meaning(Call *call, int key, int action, const char *lines)
{
    if (action >= 0 && !choices_have(keys_for(call, action), key) &&
        keys_for(call, action)->count == MAX_LIST)
        return REFUSE(call, "%s has the limit of %d keys; unbind one first", action_names[action],
                      MAX_LIST);
    for (int other = 0; other < ACTION_COUNT; other++)
        set_bound(call, other, key, other == action);
    aliases_set(&call->console->bindings, key_names[key], lines);
    return true;
}

static bool check_first_word(Call *call, const char *word)
{
    const Console *console = call->console;
    char first[MAX_LINE];
    string_copy(first, sizeof first, word + (word[0] == '+' || word[0] == '/'));
    first[strcspn(first, " ;")] = '\0';
    if (!first[0] || strchr(first, '.') || name_index(action_names, first) >= 0 ||
        console_find_command(console, first) || aliases_find(&console->aliases, first))
        return true;
    Suggestion suggestion = {.typed = first};
    for (int action = 0; action < ACTION_COUNT; action++)
        suggestion_offer(&suggestion, action_names[action]);
    ARRAY_EACH (const Command, command, console->commands)
        suggestion_offer(&suggestion, command->name);
    return REFUSE(call, "there is no action, command or alias \"%.60s\"%s", first, suggestion.hint);
}

static bool run_bind(Call *call)
{
    int key;
    cJSON_AddObjectToObject(call->json, "bindings");
    if (!call_peek(call)) {
        for (key = 0; key_names[key]; key++)
            say_binding(call, key);
        return true;
    }
    Text lines = {0};
    bool ok = read_key(call, &key) && (!call_peek(call) || check_first_word(call, call_peek(call)));
    if (ok && call_peek(call) && call_lines(call, &lines)) {
        const int action = name_index(action_names, lines.bytes + (lines.bytes[0] == '+'));
        ok = give_meaning(call, key, action, action < 0 && lines.length > 0 ? lines.bytes : NULL);
    }
    text_free(&lines);
    if (ok)
        say_binding(call, key);
    if (ok && call->text.length == 0)
        call_say(call, "%s is not bound", key_names[key]);
    return ok;
}

static bool run_unbind(Call *call)
{
    int key;
    return read_key(call, &key) && call_done(call) && give_meaning(call, key, -1, NULL);
}

const Command bind_commands[] = {
    {"bind", "[KEY [ACTION | COMMANDS]]",
     "Have a key do an action, or run commands with ; between them; or show what keys do", run_bind,
     COMPLETES_BUTTONS, POWER_FULL, RUNS_ON_GUEST},
    {"unbind", "KEY", "Have a key do nothing", run_unbind, COMPLETES_BUTTONS, POWER_FULL,
     RUNS_ON_GUEST},
    {0},
};
