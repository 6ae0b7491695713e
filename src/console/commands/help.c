// Explaining the commands and the config keys.
#include <string.h>

#include "console/commands/commands.h"
#include "console/commands/config.h"

static void say_summary(Call *call, const Command *command)
{
    call_say(call, "%-12s %s", command->name, command->help);
}

static bool explain_key(Call *call, const char *name)
{
    Key key;
    Error error;
    if (!config_lookup_key(call->world->config, name, &key, &error))
        return REFUSE(call, "%s", error.message);
    say_key(call, key);
    call_say(call, "  %s", key.field ? key.field->help : "The section whose values it starts from");
    if (key.field) {
        call_say(call, "  Allowed: ");
        field_print_allowed(key.field, &call->text);
    }
    return true;
}

static void say_holders(Call *call, const char *name)
{
    const Config *config = call->world->config;
    const Field *explained = NULL;
    for (int section = 0; section < config->sections.count; section++)
        FIELDS_EACH (field, config, section) {
            if (!name_equal(field->name, name) || config_section(config, section)->retired ||
                config_section(config, section)->family)
                continue;
            if (!explained || strcmp(explained->help, field->help) != 0) {
                call_say(call, "%s: %s\n  Allowed: ", field->name, field->help);
                field_print_allowed(field, &call->text);
                call_say(call, "  These have it, and `set %s.%s VALUE` changes the first:",
                         config_name(config, section), field->name);
            }
            explained = field;
            say_key(call, (Key){section, field});
        }
}

static const char *const word_uses[WORD_CLASS_COUNT] = {"a measure", "a test", "an action for `do`",
                                                        "an effect for `enter` or `then`"};

static void say_words(Call *call, const char *name)
{
    for (WordClass sort = 0; sort < WORD_CLASS_COUNT; sort++) {
        const int id = word_find(sort, name);
        if (id >= 0)
            call_say(call, "In a brain, %s is %s: %s", brain_words[sort][id].name, word_uses[sort],
                     brain_words[sort][id].help);
    }
    if (!name_equal(name, "brain") && !name_equal(name, "brains"))
        return;
    call_say(call, "Brains:");
    for (int i = 0; i < call->world->config->named_brains; i++)
        text_format(&call->text, " %s", brain_name(call->world->config->brains.items[i]));
    for (WordClass sort = 0; sort < WORD_CLASS_COUNT; sort++) {
        call_say(call, "Each of these is %s:", word_uses[sort]);
        for (const Word *word = brain_words[sort]; word->name; word++)
            text_format(&call->text, " %s", word->name);
    }
    call_say(call, "`help WORD` explains one, as in `help notices_enemy`");
}

static bool refuse_topic(Call *call, const char *name)
{
    Suggestion suggestion = {.typed = name};
    ARRAY_EACH (const Command, other, call->console->commands)
        suggestion_offer(&suggestion, other->name);
    for (int i = 0; i < tunable_count; i++)
        suggestion_offer(&suggestion, tunables[i].name);
    for (WordClass sort = 0; sort < WORD_CLASS_COUNT; sort++)
        for (const Word *word = brain_words[sort]; word->name; word++)
            suggestion_offer(&suggestion, word->name);
    return REFUSE(call, "there is no command \"%.80s\", nor such a key or word of a brain%s", name,
                  suggestion.hint);
}

// A key with no section, a word of a brain, or a section.
static bool explain_other(Call *call, const char *name)
{
    const int section = config_find(call->world->config, name);
    say_words(call, name);
    say_holders(call, name);
    if (name_equal(name, "owner"))
        call_say(call, "owner: Whose creature it is, as in `spawn tiger with owner=player`. It "
                       "never fights them, and `do follow` keeps it near them");
    if (section != NO_SECTION)
        call_say(call, "[%s] is a section; `get %s` lists its keys",
                 config_name(call->world->config, section), name);
    return call->text.length > 0 || refuse_topic(call, name);
}

static bool explain_command(Call *call, const char *name)
{
    const Config *config = call->world->config;
    const Command *command = console_find_command(call->console, name);
    if (!command)
        return explain_other(call, name);
    call_say(call, "%s %s\n  %s", command->name, command->usage, command->help);
    if (strstr(command->usage, "WHO"))
        call_say(call, "  WHO is an id, player, a name given with `as`%s",
                 strstr(command->usage, "WHO | KIND") ? "" : ", or a kind for the nearest one");
    if (command->completes & (COMPLETES_KINDS | COMPLETES_ACTIONS))
        call_say(call, "  %s:", command->completes & COMPLETES_KINDS ? "Kinds" : "Actions");
    for (int i = 0; command->completes & COMPLETES_KINDS && i < config->sections.count; i++)
        if (config_is_concrete(config, i, FOR_KINDS & ~FOR_PLAYER))
            text_format(&call->text, " %s", config_name(config, i));
    for (int i = 0; command->completes & COMPLETES_ACTIONS && i < PLAYER_ACTION_COUNT; i++)
        text_format(&call->text, " %s", action_names[i]);
    say_words(call, name);
    return true;
}

static bool reply_with_text(Call *call)
{
    cJSON_AddStringToObject(call->json, "text", text_string(&call->text));
    return true;
}

static bool run_help(Call *call)
{
    const char *topic = call_take(call);
    if (!call_done(call))
        return false;
    if (topic)
        return (strchr(topic, '.') ? explain_key(call, topic) : explain_command(call, topic)) &&
               reply_with_text(call);
    ARRAY_EACH (const Command, command, call->console->commands)
        say_summary(call, command);
    call_say(call,
             "`help spawn` or `help aggro_range` says more. Tab completes; Page Up scrolls back.");
    return reply_with_text(call);
}

static bool mentions(const char *text, const char *word)
{
    for (; *text; text++) {
        size_t i = 0;
        while (word[i] && lower_case(text[i]) == lower_case(word[i]))
            i++;
        if (!word[i])
            return true;
    }
    return false;
}

// A key is shown once, with every section that has it.
static void find_keys(Call *call, const char *word)
{
    const Config *config = call->world->config;
    for (int i = 0; i < tunable_count; i++) {
        if (!mentions(tunables[i].name, word) && !mentions(tunables[i].help, word))
            continue;
        call_say(call, "%s: %s\n ", tunables[i].name, tunables[i].help);
        for (int section = 0; section < config->sections.count; section++)
            if (config_is_concrete(config, section, tunables[i].scope) &&
                config_field(config, section, i))
                text_format(&call->text, " %s.%s", config_name(config, section), tunables[i].name);
    }
}

static bool run_find(Call *call)
{
    const Config *config = call->world->config;
    const char *word;
    if (!call_word(call, "WORD", &word) || !call_done(call))
        return false;
    ARRAY_EACH (const Command, command, call->console->commands)
        if (mentions(command->name, word) || mentions(command->help, word))
            say_summary(call, command);
    ARRAY_EACH (const Section, section, config->sections)
        if (mentions(section->name, word) && !section->retired)
            call_say(call, "[%s]: a section; `get %s` lists its keys", section->name,
                     section->name);
    find_keys(call, word);
    if (call->text.length == 0)
        call_say(call, "nothing mentions \"%s\"", word);
    return reply_with_text(call);
}

const Command help_commands[] = {
    {"help", "[COMMAND | KEY | brain]",
     "List the commands, or explain a command, a config key or a word of a brain", run_help,
     COMPLETES_COMMANDS | COMPLETES_KEYS, POWER_WORLD, RUNS_ON_GUEST},
    {"find", "WORD", "Search the commands, sections and keys", run_find, COMPLETES_NOTHING,
     POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
