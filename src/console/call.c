#include "console/call.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "console/kind_names.h"

void call_free(Call *call)
{
    strings_free(&call->words);
    cJSON_Delete(call->json);
    text_free(&call->text);
    text_free(&call->warnings);
    text_free(&call->error);
    text_free(&call->script);
    free(call->script_name);
    *call = (Call){0};
}

// What does the job of a command of Minecraft's that has no like here, or null.
static const char *counterpart_of(const char *name)
{
    static const char *const counterparts[][2] = {
        {"team", "`set WHO.team red` or `spawn golem with team=red` makes a team"},
        {"tag", "`spawn pig as NAME` gives a name, and `set WHO.team red` a team"},
        {"damage", "`hurt WHO HP` wounds"},
        {"heal", "`god on` keeps you from harm, and `set WHO.heal_rate 100` heals fast"},
        {"effect", "`set WHO.KEY VALUE` changes one creature's numbers, or yours"},
        {"attribute", "`set WHO.KEY VALUE` changes one creature's numbers, or yours"},
        {"gamerule", "`get world` lists the world's rules, and `set` changes them"},
        {"setblock", "`spawn wall at X Z` builds one piece, and `fill` many"},
        {"execute", "`as NAME COMMAND` speaks for another player"},
        {"teleport", "`tp` and `move` do that"},
    };
    for (int i = 0; i < COUNT_OF(counterparts); i++)
        if (name_equal(counterparts[i][0], name))
            return counterparts[i][1];
    return NULL;
}

static bool refuse_unknown(Call *call, const char *name)
{
    if (counterpart_of(name))
        return REFUSE(call, "there is no command \"%s\"; %s", name, counterpart_of(name));
    Suggestion suggestion = {.typed = name};
    ARRAY_EACH (const Command, command, call->console->commands)
        suggestion_offer(&suggestion, command->name);
    ARRAY_EACH (const Alias, alias, call->console->aliases)
        suggestion_offer(&suggestion, alias->name);
    return REFUSE(call, "there is no command \"%.80s\"%s", name,
                  suggestion.hint[0] ? suggestion.hint : "; `help` lists them");
}

static bool has_hosts_reply(const Call *call)
{
    const Guest *guest = call->console->net.guest;
    return !guest || guest_has_reply(guest, call->ticket);
}

static void take_hosts_reply(Call *call)
{
    Guest *guest = call->console->net.guest;
    if (!guest) {
        text_add(&call->error, "the host's world was left before it replied");
        return;
    }
    Reply reply = guest_take_reply(guest, call->ticket);
    cJSON *fields = cJSON_Parse(text_string(&reply.json));
    if (cJSON_IsObject(fields))
        json_move_fields(fields, call->json);
    cJSON_Delete(fields);
    text_free(&reply.json);
    call->text = reply.text;
    call->warnings = reply.warnings;
    call->error = reply.error;
}

static bool ask_host(Call *call)
{
    Strings words = {0};
    ARRAY_PUSH(words, string_clone(call->command->name));
    while (call_peek(call))
        ARRAY_PUSH(words, string_clone(call_take(call)));
    call->ticket =
        guest_ask(call->console->net.guest, player_number(call->world, call->speaker), &words);
    call->wait = LAST_TICK;
    call->is_over = has_hosts_reply;
    call->finish = take_hosts_reply;
    strings_free(&words);
    return true;
}

static bool is_about_own_game(const Call *call)
{
    if (!call_peek(call))
        return true;
    char *key = string_clone(call_peek(call));
    key[strcspn(key, " =")] = '\0';
    const bool is_personal = key_is_personal(key);
    free(key);
    return is_personal;
}

static bool run_as_guest(Call *call)
{
    const Command *command = call->command;
    if (command->runs_on == RUNS_ON_NONE)
        return REFUSE(call, "a guest cannot use `%s`: this world is the host's", command->name);
    const bool runs_here = command->runs_on == RUNS_ON_GUEST ||
                           (command->runs_on & RUNS_ON_GUEST && is_about_own_game(call));
    return runs_here ? command->run(call) : ask_host(call);
}

// `KEY` alone is `get KEY`, and `KEY VALUE` is `set KEY VALUE`.
bool call_run(Call *call)
{
    const char *name = call->words.items[call->next++];
    const Alias *alias = aliases_find(&call->console->aliases, name);
    // Where both have the name, the alias is meant unless there are arguments, which it cannot
    // take.
    const bool means_alias = alias && !call_peek(call) && call->guard == GUARD_NONE;
    call->command = means_alias ? NULL : console_find_command(call->console, name);
    if (!call->command && strchr(name, '.')) {
        call->command = console_find_command(call->console,
                                             call_peek(call) || strchr(name, '=') ? "set" : "get");
        call->next--;
    }
    Error error;
    if ((call->command || alias) && !guard_admits(call->guard, call->command, name, &error))
        return REFUSE(call, "%s", error.message);
    if (call->command)
        return call->console->net.guest ? run_as_guest(call) : call->command->run(call);
    if (!alias)
        return refuse_unknown(call, name);
    if (call_peek(call))
        return REFUSE(call, "the alias %s takes no arguments", alias->name);
    text_add(&call->script, alias->lines);
    call->script_name = string_clone(alias->name);
    return true;
}

bool call_order(Call *call, Order order)
{
    Error error;
    order.author = player_number(call->world, call->speaker);
    if (order_needs_body(&order) && !call_has_body(call))
        return false;
    if ((!call->sender || permit_order(call->world, *call->sender, &order, &error)) &&
        game_order(call->game, &order, NULL, &error))
        return true;
    if (call->error.length == 0) // of several refusals, the first is told
        text_add(&call->error, error.message);
    return false;
}

bool call_has_body(Call *call)
{
    return HAS(call->world, Body, call->speaker) ||
           REFUSE(call, "a server has no player of its own; put `as NAME` before the command");
}

bool call_misused(Call *call, const char *problem)
{
    return REFUSE(call, "%s; usage: %s %s", problem, call->command->name, call->command->usage);
}

void call_say(Call *call, const char *format, ...)
{
    char line[2 * MAX_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_separate(&call->text, "\n");
    text_add(&call->text, line);
}

// As a tree of numbers, an army's would take a quarter as much memory as the army.
void call_reply_ids(Call *call, const Entities *entities)
{
    Text list = {0};
    text_add(&list, "[");
    for (int i = 0; i < entities->count; i++)
        text_format(&list, i > 0 ? ",%u" : "%u", entities->items[i].id);
    text_add(&list, "]");
    cJSON_AddRawToObject(call->json, "ids", list.bytes);
    text_free(&list);
}

void call_reply_file(Call *call, const char *done, const char *path)
{
    cJSON_AddStringToObject(call->json, "file", path);
    call_say(call, "%s %s", done, path);
}

const char *call_peek(const Call *call)
{
    return call->next < call->words.count ? call->words.items[call->next] : NULL;
}

const char *call_take(Call *call)
{
    return call_peek(call) ? call->words.items[call->next++] : NULL;
}

bool call_accept(Call *call, const char *word)
{
    const bool matches = call_peek(call) && name_equal(call_peek(call), word);
    call->next += matches;
    return matches;
}

bool call_word(Call *call, const char *what, const char **word)
{
    *word = call_take(call);
    if (*word)
        return true;
    Error missing;
    error_set(&missing, "%s is missing", what);
    call_misused(call, missing.message);
    return false;
}

// A unit may be a word of its own, as in `wait 2 s`.
static bool read_number(Call *call, const char *what, Range range, double *number)
{
    const char *word;
    if (!call_word(call, what, &word))
        return false;
    Error error;
    const char *unit = call_peek(call);
    if (unit && range.unit != UNIT_NONE && unit[0] && !is_digit(unit[0]) && unit[0] != '.' &&
        unit[0] != '-') {
        Error both;
        error_set(&both, "%s %s", word, unit);
        if (number_parse(both.message, range, number, &error)) {
            call->next++;
            return true;
        }
    }
    return number_parse(word, range, number, &error) || REFUSE(call, "%s: %s", what, error.message);
}

bool call_number(Call *call, const char *what, Range range, float *number)
{
    double read = 0;
    const bool ok = read_number(call, what, range, &read);
    *number = (float)read;
    return ok;
}

bool call_integer(Call *call, const char *what, int low, int high, int *integer)
{
    double read = 0;
    const bool ok =
        read_number(call, what, (Range){.low = low, .high = high, .whole = true}, &read);
    *integer = (int)read;
    return ok;
}

bool call_angle(Call *call, const char *what, float *degrees)
{
    return call_number(call, what, (Range){.low = -1e6, .high = 1e6, .unit = UNIT_DEGREES},
                       degrees);
}

bool call_kind(Call *call, uint32_t roles, KindId *kind)
{
    const Config *config = call->world->config;
    const char *word;
    Error error;
    if (!call_word(call, "KIND", &word))
        return false;
    const KindId meant = kind_typed(config, word, roles);
    const char *name = meant == NO_SECTION ? kind_without_prefix(word) : config_name(config, meant);
    return config_lookup(config, name, roles, roles == FOR_CARRIED ? "item" : "kind", kind,
                         &error) ||
           REFUSE(call, "%s", error.message);
}

bool call_choose(Call *call, const char *word, const char *const *names, int *index)
{
    const Field field = {.size = sizeof *index, .type = FIELD_CHOICE, .choices = names};
    Error error;
    return field_parse(&field, word, index, &error) || REFUSE(call, "%s", error.message);
}

static bool is_times(char letter)
{
    return letter == 'x' || letter == 'X' || letter == '*';
}

bool call_has_count(const Call *call)
{
    const char *word = call_peek(call);
    return word && word[0] && config_find(call->world->config, word) == NO_SECTION &&
           is_digit(word[is_times(word[0]) || word[0] == '-' || word[0] == '+']);
}

bool call_count(Call *call, const char *what, int most, int *count)
{
    call_accept(call, "x");
    char *word = call_peek(call) ? call->words.items[call->next] : NULL;
    const size_t length = word ? strlen(word) : 0;
    if (length > 1 && is_times(word[0]) && is_digit(word[1]))
        memmove(word, word + 1, length);
    else if (length > 1 && is_times(word[length - 1]) && is_digit(word[length - 2]))
        word[length - 1] = '\0';
    return call_integer(call, what, 1, most, count);
}

bool call_switch(Call *call, bool *on)
{
    Error error;
    if (!call_peek(call)) {
        *on = !*on;
        return true;
    }
    return switch_parse(call_take(call), on, &error) || REFUSE(call, "%s", error.message);
}

bool call_rest(Call *call, const char *what, Text *rest)
{
    const char *word;
    do {
        if (!call_word(call, what, &word))
            return false;
        text_separate(rest, " ");
        text_add(rest, word);
    } while (call_peek(call));
    return true;
}

bool call_done(Call *call)
{
    if (!call_peek(call))
        return true;
    Error extra;
    error_set(&extra, "\"%.80s\" is not understood here", call_peek(call));
    return call_misused(call, extra.message);
}
