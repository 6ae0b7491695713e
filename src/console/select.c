#include "console/select.h"

#include <string.h>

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

Entity select_named(const World *world, Entity speaker, const char *word)
{
    Selector selector;
    return parse_single(word, &selector) ? selection_one(world, speaker, &selector) : NOBODY;
}

bool select_check_present(Call *call, const char *word)
{
    return !HAS(call->world, Away, player_named(call->world, word)) ||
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
        suggestion_offer(&suggestion, ROWS(world, Label)[row].text);
    ARRAY_EACH (const Section, section, world->config->sections)
        if (role_in(section->values.role, FOR_KINDS))
            suggestion_offer(&suggestion, section->name);
    return REFUSE(call, "there is no kind, and nothing in the world, called \"%.80s\"%s", word,
                  suggestion.hint);
}

static bool parse_group(Call *call, const char *word, Selector *selector)
{
    const Config *config = call->world->config;
    const KindId kind = config_find(config, word);
    if (kind != NO_SECTION && role_in(config_kind(config, kind)->role, FOR_KINDS))
        *selector = (Selector){.type = SELECT_KIND, .kind = kind};
    else if (name_equal(word, "all"))
        *selector = (Selector){.type = SELECT_ALL};
    else if (name_equal(word, "creatures"))
        *selector = (Selector){.type = SELECT_CREATURES};
    else
        return refuse_unknown(call, word);
    return true;
}

bool select_word(Call *call, const char *word, Selector *selector)
{
    *selector = (Selector){.type = SELECT_AIMED};
    if ((!word || parse_single(word, selector)) &&
        selection_one(call->world, call->speaker, selector).id)
        return true;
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

bool call_new_name(Call *call, char name[NAME_SIZE])
{
    static const char *const reserved[] = {"player", "all", "creatures", "count", "distance", NULL};
    const char *word;
    if (!call_word(call, "NAME", &word))
        return false;
    if (!string_copy(name, NAME_SIZE, word))
        return REFUSE(call, "a name is at most %d bytes", NAME_SIZE - 1);
    if (name_index(reserved, word) >= 0 || !word[0] || is_id(word))
        return REFUSE(call, "\"%s\" already means something; choose another name", word);
    return true;
}
