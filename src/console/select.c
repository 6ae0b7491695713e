#include "console/select.h"

#include <string.h>

#include "sim/aim.h"
#include "sim/anatomy.h"

static bool is_id(const char *word)
{
    return word[0] && word[strspn(word, "0123456789")] == '\0';
}

Entity select_named(const World *world, const char *word)
{
    if (name_equal(word, "player"))
        return world->player;
    if (!is_id(word))
        return world_find_label(world, word);
    const unsigned long long id = strtoull(word, NULL, 10);
    return id <= UINT32_MAX ? ecs_find(&world->ecs, (uint32_t)id) : NOBODY;
}

static bool refuse_unknown(Call *call, const char *word)
{
    const World *world = call->world;
    if (is_id(word))
        return REFUSE(call, "there is no entity %s; `list` shows the ids", word);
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

static int compare_ids(const void *a, const void *b)
{
    const uint32_t first = ((const Entity *)a)->id;
    const uint32_t second = ((const Entity *)b)->id;
    return (first > second) - (first < second);
}

bool select_many(Call *call, const char *word, Entities *entities)
{
    const World *world = call->world;
    const KindId ancestor = config_find(world->config, word);
    const bool by_kind =
        ancestor != NO_SECTION && role_in(config_kind(world->config, ancestor)->role, FOR_KINDS);
    if (!by_kind && !name_equal(word, "all") && !name_equal(word, "creatures"))
        return refuse_unknown(call, word);
    const uint32_t roles = name_equal(word, "all") ? FOR_KINDS : FOR_CREATURES;
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        const KindId kind = ROWS(world, Body)[row].kind;
        if (by_kind ? config_descends(world->config, kind, ancestor)
                    : role_in(config_kind(world->config, kind)->role, roles))
            ARRAY_PUSH(*entities, OWNER(world, Body, row));
    }
    if (entities->count > 1)
        qsort(entities->items, (size_t)entities->count, sizeof(Entity), compare_ids);
    return true;
}

bool select_one(Call *call, const char *word, Entity *entity)
{
    const World *world = call->world;
    *entity = select_named(world, word);
    if (entity->id)
        return true;
    Entities all = {0};
    if (!select_many(call, word, &all))
        return false;
    float nearest = INFINITY;
    ARRAY_EACH (const Entity, other, all)
        if (is_alive(world, *other) && distance_between(world, world->player, *other) < nearest) {
            nearest = distance_between(world, world->player, *other);
            *entity = *other;
        }
    ARRAY_FREE(all);
    return entity->id || REFUSE(call, "there is no living %s in the world", word);
}

bool select_who(Call *call, Entity *entity)
{
    if (call_peek(call))
        return select_one(call, call->words.items[call->next++], entity);
    *entity = aim_cast(call->world, CROSSHAIR_REACH, AIM_AT_ANYTHING).entity;
    return entity->id ||
           REFUSE(
               call,
               "nothing is under the crosshair; aim at something, or give an id, a name or a kind");
}
