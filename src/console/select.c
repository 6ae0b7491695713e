#include "console/select.h"

#include <string.h>

#include "console/kind_names.h"
#include "sim/query/players.h"

static bool is_id(const char *word)
{
    return word[0] && word[strspn(word, "0123456789")] == '\0';
}

// False for a word that is too long to name anything.
static bool parse_single(const char *word, Selector *selector)
{
    const unsigned long long id = strtoull(word, NULL, 10);
    if (name_equal(word, "player"))
        *selector = (Selector){.type = SELECT_SELF};
    else if (is_id(word))
        *selector = (Selector){.type = SELECT_ID, .id = id <= UINT32_MAX ? (uint32_t)id : 0};
    else
        *selector = (Selector){.type = SELECT_NAME};
    return selector->type != SELECT_NAME || string_copy(selector->name, NAME_SIZE, word);
}

// Minecraft's own player and nearest player, who is the speaker too.
static bool means_speaker(const char *word)
{
    return name_equal(word, "@s") || name_equal(word, "@p");
}

Entity select_named(const World *world, Entity speaker, const char *word)
{
    Selector selector;
    const Entity named =
        parse_single(word, &selector) ? selection_one(world, speaker, &selector) : NOBODY;
    return !named.id && means_speaker(word) ? speaker : named;
}

bool select_check_present(Call *call, const char *word)
{
    return config_find(call->world->config, word) != NO_SECTION ||
           !HAS(call->world, Away, player_named(call->world, word)) ||
           REFUSE(call, "%s has left the world; `players add %s` brings them back", word, word);
}

static bool refuse_unknown(Call *call, const char *word)
{
    const World *world = call->world;
    if (is_id(word))
        return REFUSE(call, "there is no entity %s; `list` shows the ids", word);
    if (!select_check_present(call, word))
        return false;
    Suggestion suggestion = {.typed = word};
    suggestion_offer(&suggestion, "creatures");
    for (int row = 0; row < ROW_COUNT(world, Label); row++)
        if (entity_named(world, ROW(world, Label, row)->text).id)
            suggestion_offer(&suggestion, ROW(world, Label, row)->text);
    ARRAY_EACH (const Section, section, world->config->sections)
        if (role_in(section->values.role, FOR_KINDS))
            suggestion_offer(&suggestion, section->name);
    return REFUSE(call, "there is no kind, and nothing in the world, called \"%.80s\"%s", word,
                  suggestion.hint);
}

static bool parse_kind(const Config *config, const char *word, Selector *selector)
{
    const KindId kind = kind_typed(config, word, FOR_KINDS);
    if (kind == NO_SECTION || !role_in(config_kind(config, kind)->role, FOR_KINDS))
        return false;
    *selector =
        (Selector){.type = kind == config->player ? SELECT_PLAYERS : SELECT_KIND, .kind = kind};
    return true;
}

// The KIND of `@e[type=KIND]`.
static bool read_type(const char *word, char type[2 * NAME_SIZE])
{
    static const char opening[] = "@e[type=";
    char start[sizeof opening];
    string_copy(start, sizeof start, word);
    if (!name_equal(start, opening) || !string_ends_with(word, "]") || strchr(word, ',') ||
        !string_copy(type, (size_t)2 * NAME_SIZE, word + strlen(start)))
        return false;
    type[strlen(type) - 1] = '\0';
    return true;
}

static bool parse_minecraft(Call *call, const char *word, Selector *selector)
{
    char type[2 * NAME_SIZE] = "";
    const bool has_type = read_type(word, type);
    const bool all_but_players =
        type[0] == '!' && name_equal(kind_without_prefix(type + 1), "player");
    if (means_speaker(word))
        *selector = (Selector){.type = SELECT_SELF};
    else if (name_equal(word, "@a"))
        *selector = (Selector){.type = SELECT_PLAYERS};
    else if (name_equal(word, "@e") || all_but_players)
        *selector = (Selector){.type = SELECT_CREATURES_AND_ITEMS};
    else if (has_type && type[0] != '!')
        return parse_kind(call->world->config, type, selector) ||
               refuse_unknown(call, kind_without_prefix(type));
    else
        return REFUSE(call, "\"%.80s\" is not one of @s, @p, @a, @e and @e[type=KIND]", word);
    return true;
}

static bool parse_group(Call *call, const char *word, Selector *selector)
{
    const Config *config = call->world->config;
    // A player called `pigs` who has left is still not the pigs.
    if (!select_check_present(call, word))
        return false;
    if (word[0] == '@')
        return parse_minecraft(call, word, selector);
    if (name_equal(word, "all") && config_find_kind(config, word, FOR_KINDS) == NO_SECTION)
        *selector = (Selector){.type = SELECT_ALL};
    else if (name_equal(word, "creatures") &&
             config_find_kind(config, word, FOR_KINDS) == NO_SECTION)
        *selector = (Selector){.type = SELECT_CREATURES};
    else if (!parse_kind(config, word, selector))
        return refuse_unknown(call, word);
    return true;
}

bool select_word(Call *call, const char *word, Selector *selector)
{
    *selector = (Selector){.type = SELECT_AIMED};
    if ((!word || parse_single(word, selector)) &&
        selection_one(call->world, call->speaker, selector).id)
        return true;
    if (!word && !call_has_body(call))
        return false;
    return word ? parse_group(call, word, selector)
                : REFUSE(call, "nothing is under the crosshair; aim at something, or give an id, a "
                               "name or a kind");
}

bool select_one(Call *call, const char *word, Selector *selector, Entity *entity)
{
    if (!select_word(call, word, selector))
        return false;
    *entity = selection_one(call->world, call->speaker, selector);
    return entity->id || REFUSE(call, "there is no living %s in the world", word);
}

bool select_single(Call *call, const char *word, Selector *selector, Entity *entity)
{
    if (!select_one(call, word, selector, entity))
        return false;
    if (selector_is_group(selector))
        *selector = (Selector){.type = SELECT_ID, .id = entity->id};
    return true;
}

bool select_who(Call *call, Entity *entity)
{
    return select_one(call, call_take(call), &(Selector){0}, entity);
}

bool select_many(Call *call, const char *word, Entities *entities)
{
    Selector selector;
    if (!parse_group(call, word, &selector))
        return false;
    selection_all(call->world, call->speaker, &selector, entities);
    return true;
}

bool select_targets(Call *call, const char *word, Selectors *targets)
{
    Selector selector;
    Entity nearest;
    if (!select_one(call, word, &selector, &nearest))
        return false;
    if (!selector_is_group(&selector)) {
        ARRAY_PUSH(*targets, selector);
        return true;
    }
    if (word[0] != '@') {
        ARRAY_PUSH(*targets, (Selector){.type = SELECT_ID, .id = nearest.id});
        return true;
    }
    Entities entities = {0};
    selection_all(call->world, call->speaker, &selector, &entities);
    ARRAY_EACH (const Entity, entity, entities)
        if (is_alive(call->world, *entity))
            ARRAY_PUSH(*targets, (Selector){.type = SELECT_ID, .id = entity->id});
    ARRAY_FREE(entities);
    return true;
}

bool select_forgive(Call *call, int done)
{
    if (done > 0 && call->error.length > 0) {
        text_format(&call->warnings, "warning: some were left out: %s", call->error.bytes);
        text_truncate(&call->error, 0);
    }
    return done > 0;
}

bool call_new_name(Call *call, char name[NAME_SIZE])
{

    const char *word;
    if (!call_word(call, "NAME", &word))
        return false;
    if (!string_copy(name, NAME_SIZE, word))
        return REFUSE(call, "a name is at most %d bytes", NAME_SIZE - 1);
    if (name_is_reserved(word))
        return REFUSE(call, "\"%s\" already means something; choose another name", word);
    return true;
}
