#include "console/complete.h"

#include <string.h>

#include "console/words.h"
#include "sim/query/players.h"

typedef struct Matches {
    const char *typed;
    Strings found;
} Matches;

static void offer(Matches *matches, const char *candidate)
{
    for (int i = 0; matches->typed[i]; i++)
        if (lower_case(candidate[i]) != lower_case(matches->typed[i]))
            return;
    for (int i = 0; i < matches->found.count; i++)
        if (strcmp(matches->found.items[i], candidate) == 0)
            return;
    ARRAY_PUSH(matches->found, string_clone(candidate));
}

static void offer_keys_of(Matches *matches, const Config *config, int section, const char *owner)
{
    const bool in_section = strchr(matches->typed, '.');
    Text key = {0};
    FIELDS_EACH (field, config, section) {
        text_truncate(&key, 0);
        text_format(&key, "%s.%s", owner, in_section ? field->name : "");
        offer(matches, key.bytes);
    }
    text_free(&key);
}

// Sections first, and a section's keys once its dot has been typed.
static void offer_keys(Matches *matches, const World *world)
{
    const Config *config = world->config;
    ARRAY_EACH (const Section, section, config->sections)
        if (!section->retired)
            offer_keys_of(matches, config, (int)(section - config->sections.items), section->name);
    for (int row = 0; row < ROW_COUNT(world, Label); row++)
        if (HAS(world, Mind, OWNER(world, Label, row)))
            offer_keys_of(matches, config, GET(world, Body, OWNER(world, Label, row))->kind,
                          ROW(world, Label, row)->text);
}

static void offer_usage_words(Matches *matches, const char *usage)
{
    while (*usage) {
        const int length = (int)strspn(usage, "abcdefghijklmnopqrstuvwxyz");
        Text word = {0};
        text_add_bytes(&word, usage, length);
        if (length > 1)
            offer(matches, word.bytes);
        text_free(&word);
        usage += length + (int)strcspn(usage + length, " [|");
        usage += *usage != '\0';
    }
}

static void offer_saves(Matches *matches, const SaveFolder *saves)
{
    Strings paths = saves_list(saves);
    for (int i = 0; i < paths.count; i++) {
        char *name = saves_name(saves, paths.items[i]);
        offer(matches, name);
        free(name);
    }
    strings_free(&paths);
}

static void offer_all(Matches *matches, const Console *console, unsigned completes)
{
    const World *world = console->game->world;
    if (completes & COMPLETES_COMMANDS) {
        ARRAY_EACH (const Command, command, console->commands)
            offer(matches, command->name);
        ARRAY_EACH (const Alias, alias, console->aliases)
            offer(matches, alias->name);
    }
    for (int i = 0;
         completes & (COMPLETES_KINDS | COMPLETES_WHO) && i < world->config->sections.count; i++)
        if (config_is_concrete(world->config, i,
                               completes & COMPLETES_WHO ? FOR_KINDS : FOR_KINDS & ~FOR_PLAYER))
            offer(matches, config_name(world->config, i));
    for (int row = 0; completes & COMPLETES_WHO && row < ROW_COUNT(world, Label); row++)
        offer(matches, ROW(world, Label, row)->text);
    for (int i = 0; completes & COMPLETES_ACTIONS && i < PLAYER_ACTION_COUNT; i++)
        offer(matches, action_names[i]);
    for (int i = 0; completes & COMPLETES_BUTTONS && key_names[i]; i++)
        offer(matches, key_names[i]);
    for (int i = 0; completes & COMPLETES_ITEMS && i < world->config->sections.count; i++)
        if (config_is_concrete(world->config, i, FOR_CARRIED))
            offer(matches, config_name(world->config, i));
    for (int number = 0; completes & COMPLETES_PLAYERS && number < ROW_COUNT(world, Player);
         number++)
        offer(matches, player_name(world, player_numbered(world, number)));
    for (int i = 0; completes & COMPLETES_MODS && i < console->game->layers.mods.count; i++)
        offer(matches, console->game->layers.mods.items[i].name);
    if (completes & COMPLETES_SAVES)
        offer_saves(matches, &console->game->saves);
    if (completes & COMPLETES_KEYS)
        offer_keys(matches, world);
}

// What follows `as NAME` is completed as a line of its own.
static void find_matches(Matches *matches, const Console *console, Strings words)
{
    for (; words.count >= 2 && name_equal(words.items[0], "as"); words.count -= 2)
        words.items += 2;

    if (words.count == 0) {
        offer_all(matches, console, COMPLETES_COMMANDS);
        if (matches->found.count == 0)
            offer_all(matches, console, COMPLETES_KEYS);
        return;
    }
    const Command *command = console_find_command(console, words.items[0]);
    if (!command)
        return;
    if (words.count == 1 ||
        command->completes & (COMPLETES_WHO | COMPLETES_PLAYERS | COMPLETES_MODS))
        offer_all(matches, console, command->completes);
    if (words.count == 2 && command->completes & COMPLETES_BUTTONS)
        offer_all(matches, console, COMPLETES_ACTIONS | COMPLETES_COMMANDS);
    if (words.count > 1 || !(command->completes & COMPLETES_KINDS))
        offer_usage_words(matches, command->usage);
}

Strings complete_line(const Console *console, Text *line)
{
    const char *text = text_string(line);
    int start = line->length;
    while (start > 0 && !strchr(" ;", text[start - 1]))
        start--;
    start += start == 0 && text[0] == '/';
    Text earlier = {0};
    CommandLine before = {0};
    Matches matches = {.typed = text + start};
    Error error;
    text_add_bytes(&earlier, text, start);
    if (words_split(earlier.bytes, &before, &error))
        find_matches(&matches, console, before.items[before.count - 1]);
    command_line_free(&before);
    text_free(&earlier);
    if (matches.found.count == 0)
        return matches.found;

    strings_sort(&matches.found);
    const char *first = matches.found.items[0];
    const char *last = matches.found.items[matches.found.count - 1];
    char common[2 * NAME_SIZE];
    size_t agreed = 0;
    while (first[agreed] && first[agreed] == last[agreed])
        agreed++;
    string_copy(common, (size_t)min_int((int)agreed + 1, (int)sizeof common), first);
    text_truncate(line, start);
    text_add(line, common);
    if (matches.found.count == 1 && line->bytes[line->length - 1] != '.')
        text_add(line, " ");
    return matches.found;
}
