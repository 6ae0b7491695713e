#include "sim/query/selection.h"

#include <string.h>

#include "config/plurals.h"
#include "core/utf8.h"
#include "sim/query/aim.h"
#include "sim/query/players.h"

bool name_is_reserved(const char *name)
{
    static const char *const reserved[] = {"player", "all", "creatures", "count", "distance", NULL};
    return !name[strspn(name, "0123456789")] || name_index(reserved, name) >= 0;
}

Entity entity_named(const World *world, const char *name)
{
    Entity named = NOBODY;
    for (int row = 0; row < ROW_COUNT(world, Label); row++) {
        const Entity other = OWNER(world, Label, row);
        if (strcmp(ROW(world, Label, row)->text, name) == 0 &&
            (HAS(world, Body, other) || is_player(world, other)) &&
            (!named.id || !is_alive(world, named)))
            named = other;
    }
    return named.id ? named : player_named(world, name);
}

// False for what would break a line of a recording, or be lost from it.
static bool is_printable(const char *name)
{
    enum { DELETE_KEY = 0x7F, LAST_CONTROL = 0x9F, LINE_END = 0x2028, BYTE_ORDER_MARK = 0xFEFF };
    for (const char *cursor = name; *cursor;) {
        const uint32_t character = utf8_next(&cursor);
        if (character < ' ' || (character >= DELETE_KEY && character <= LAST_CONTROL) ||
            character == LINE_END || character == LINE_END + 1 || character == BYTE_ORDER_MARK)
            return false;
    }
    return utf8_is_valid(name);
}

bool name_check_given(const World *world, Entity creature, const char *name, Error *error)
{
    bool has_capital = false;
    bool has_letter = false;
    for (const char *c = name; *c; c++) {
        has_capital |= lower_case(*c) != *c;
        has_letter |= (lower_case(*c) >= 'a' && lower_case(*c) <= 'z') || (unsigned char)*c >= 0x80;
    }
    if (!has_letter || !is_printable(name))
        return FAIL(error, "a name is one line of text, with a letter in it");
    if (strchr(name, '"') && strchr(name, '\''))
        return FAIL(error, "a name can have one sort of quote, but not both");
    if (name_is_reserved(name) || name[0] == '@')
        return FAIL(error, "\"%s\" already means something; choose another name", name);
    const Entity namesake = entity_named(world, name);
    if (namesake.id && namesake.id != creature.id)
        return FAIL(error, "another is called \"%s\" already; choose another name", name);
    if (!has_capital && (config_find(world->config, name) != NO_SECTION ||
                         plural_find_kind(world->config, name, FOR_KINDS) != NO_SECTION))
        return FAIL(error, "\"%s\" already means something; give it a capital letter", name);
    return true;
}

static Entity single(const World *world, Entity who, const Selector *selector)
{
    Entity entity = who;
    if (selector->type == SELECT_AIMED && HAS(world, Body, who))
        entity = aim_cast(world, who, CROSSHAIR_REACH, AIM_AT_ANYTHING).entity;
    else if (selector->type == SELECT_ID)
        entity = ecs_find(&world->ecs, selector->id);
    else if (selector->type == SELECT_NAME)
        entity = entity_named(world, selector->name);
    return HAS(world, Body, entity) ? entity : NOBODY;
}

static bool is_in_group(const Config *config, const Selector *selector, KindId kind)
{
    if (selector->type == SELECT_KIND)
        return config_descends(config, kind, selector->kind);
    if (selector->type == SELECT_PLAYERS)
        return kind == config->player;
    const Role role = config_kind(config, kind)->role;
    return selector->type == SELECT_ALL || role_in(role, FOR_CREATURES) ||
           (selector->type == SELECT_CREATURES_AND_ITEMS && role_in(role, FOR_ITEMS));
}

static int compare_ids(const void *a, const void *b)
{
    const uint32_t first = ((const Entity *)a)->id;
    const uint32_t second = ((const Entity *)b)->id;
    return (first > second) - (first < second);
}

void entities_sort_by_id(Entities *entities)
{
    if (entities->count > 1)
        qsort(entities->items, (size_t)entities->count, sizeof(Entity), compare_ids);
}

void selection_all(const World *world, Entity who, const Selector *selector, Entities *entities)
{
    if (!selector_is_group(selector)) {
        const Entity entity = single(world, who, selector);
        if (entity.id)
            ARRAY_PUSH(*entities, entity);
        return;
    }
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        if (is_in_group(world->config, selector, ROW(world, Body, row)->kind))
            ARRAY_PUSH(*entities, OWNER(world, Body, row));
    entities_sort_by_id(entities);
}

Entity selection_one(const World *world, Entity who, const Selector *selector)
{
    if (!selector_is_group(selector))
        return single(world, who, selector);
    Entities all = {0};
    selection_all(world, who, selector, &all);
    Entity nearest = NOBODY;
    float least = INFINITY;
    ARRAY_EACH (const Entity, other, all) {
        const float distance = distance_from_player(world, who, *other);
        if (is_alive(world, *other) && distance < least) {
            least = distance;
            nearest = *other;
        }
    }
    ARRAY_FREE(all);
    return nearest;
}

static bool is_spared(const World *world, Entity who, const KillOrder *order, Entity victim)
{
    return (order->whom.type == SELECT_ALL && is_player(world, victim)) ||
           (selector_is_group(&order->whom) && order->within > 0 &&
            distance_from_player(world, who, victim) > order->within);
}

void selection_victims(const World *world, Entity who, const KillOrder *order, Entities *victims)
{
    selection_all(world, who, &order->whom, victims);
    for (int i = victims->count - 1; i >= 0; i--)
        if (is_spared(world, who, order, victims->items[i]))
            victims->items[i] = victims->items[--victims->count];
}
