#include "sim/query/hints.h"

#include <string.h>

#include "sim/data/inventory.h"
#include "sim/query/companions.h"
#include "sim/query/hint_conditions.h"
#include "sim/query/party.h"

bool hints_any_holds(const World *world, Entity who, const HintSettings *hint,
                     const NameList *conditions)
{
    return hint_conditions_met(world, who, hint, conditions) > 0;
}

// Only a building with a purpose counts. Those are stations, whose list is short while it is
// current.
static bool is_built(const World *world, KindId kind)
{
    const Stations *stations = &world->stations;
    const int count = stations->are_current ? stations->all.count : ROW_COUNT(world, Piece);
    for (int i = 0; i < count; i++) {
        const Entity piece =
            stations->are_current ? stations->all.items[i] : OWNER(world, Piece, i);
        if (HAS(world, Piece, piece) && GET(world, Body, piece)->kind == kind &&
            kind_of(world, piece)->building.purpose != PURPOSE_NONE && !HAS(world, Feature, piece))
            return true;
    }
    return false;
}

static bool has_item(const World *world, Entity who, const struct ListEntry *item)
{
    const KindId kind = config_find_kind(world->config, item->name, FOR_CRAFTED);
    if (kind == NO_SECTION)
        return true; // the config has no such thing to ask for
    const Role role = config_kind(world->config, kind)->role;
    const bool needs_own = role == ROLE_BUILDING && is_party(world) &&
                           config_kind(world->config, kind)->building.purpose == PURPOSE_BED;
    if (needs_own ? is_alive(world, GET(world, Player, who)->bed)
                  : role == ROLE_BUILDING && is_built(world, kind))
        return true;
    for (int row = 0; role == ROLE_CREATURE && row < ROW_COUNT(world, Companion); row++) {
        const Entity creature = OWNER(world, Companion, row);
        if (is_companion_of(world, creature, who) && GET(world, Body, creature)->kind == kind)
            return true;
    }
    return inventory_count(GET(world, Inventory, who), kind) >= item->amount;
}

static bool carries_any(const World *world, Entity who, const NameList *items)
{
    for (int i = 0; i < items->count; i++) {
        const KindId kind = config_find_kind(world->config, items->entries[i].name, FOR_CARRIED);
        if (kind != NO_SECTION && inventory_count(GET(world, Inventory, who), kind) > 0)
            return true;
    }
    return false;
}

static bool are_past(const World *world, Entity who, const NameList *hints)
{
    for (int i = 0; i < hints->count; i++) {
        const int hint = config_find(world->config, hints->entries[i].name);
        if (hints_settings(world->config, hint) &&
            hint_log_mark(GET(world, HintLog, who), hint) == HINT_IS_OPEN)
            return false;
    }
    return true;
}

const HintSettings *hints_settings(const Config *config, int section)
{
    if (section == NO_SECTION || !config_is_concrete(config, section, 1 << ROLE_HINT))
        return NULL;
    const HintSettings *hint = &config_section(config, section)->values.hint;
    return name_equal(hint->ruleset, config_world(config)->ruleset) ? hint : NULL;
}

bool hints_are_given(const World *world)
{
    return world->wild || !name_equal(config_world(world->config)->ruleset, "none");
}

const char *hints_name(const Config *config, int hint)
{
    const char *name = hint == NO_SECTION ? "none" : config_name(config, hint);
    return string_starts_with(name, HINT_PREFIX) ? name + strlen(HINT_PREFIX) : name;
}

bool hints_is_due(const World *world, Entity who, const HintSettings *hint)
{
    const Biome biome = terrain_biome(world->terrain, cell_at(flat(position_of(world, who))));
    return hint->text[0] && (hint->when_in.count == 0 || list_has(&hint->when_in, (int)biome)) &&
           hint_conditions_met(world, who, hint, &hint->when) == hint->when.count &&
           !hints_any_holds(world, who, hint, &hint->unless) &&
           (hint->when_carrying.count == 0 || carries_any(world, who, &hint->when_carrying)) &&
           are_past(world, who, &hint->follows);
}

bool hints_is_fulfilled(const World *world, Entity who, const HintSettings *hint)
{
    for (int i = 0; i < hint->done_with.count; i++)
        if (has_item(world, who, &hint->done_with.entries[i]))
            return true;
    return hints_any_holds(world, who, hint, &hint->done_when);
}

// A section's index depends on what has been reloaded, so it must not settle a tie.
static bool goes_before(const Config *config, int hint, int other)
{
    const float lead =
        hints_settings(config, other)->priority - hints_settings(config, hint)->priority;
    return lead > 0 ||
           (lead == 0 && strcmp(config_name(config, hint), config_name(config, other)) < 0);
}

static bool could_show(const World *world, Entity who, int section, HintMark mark)
{
    const HintSettings *hint = hints_settings(world->config, section);
    const HintLog *log = GET(world, HintLog, who);
    const int entry = hint_log_find(log, section);
    return hint_log_mark(log, section) == mark &&
           (entry < 0 ? 0 : log->seconds[entry]) >= hint->delay && hints_is_due(world, who, hint) &&
           !hints_is_fulfilled(world, who, hint);
}

static int most_urgent(const World *world, Entity who, HintMark mark)
{
    const Config *config = world->config;
    int best = NO_SECTION;
    if (!hints_are_given(world) || is_creative(world))
        return best;
    for (int hint = 0; hint < config->sections.count; hint++)
        if (hints_settings(config, hint) &&
            (best == NO_SECTION || goes_before(config, hint, best)) &&
            could_show(world, who, hint, mark))
            best = hint;
    return best;
}

int hints_current(const World *world, Entity who)
{
    return most_urgent(world, who, HINT_IS_OPEN);
}

bool hints_are_put_off(const World *world, Entity who)
{
    return most_urgent(world, who, HINT_IS_SKIPPED) != NO_SECTION;
}

// The Action that so many bytes name, or -1.
static int action_named(const char *bytes, size_t length)
{
    char name[TEXT_SIZE];
    if (length >= sizeof name)
        return -1;
    string_copy(name, length + 1, bytes);
    return name_index(action_names, name);
}

// Braces round anything but an action are left as they are.
int hints_read_words(const char **words, Text *text)
{
    const char *first = *words;
    const size_t length = 1 + strcspn(first + 1, "{}");
    const int action =
        *first == '{' && first[length] == '}' ? action_named(first + 1, length - 1) : -1;
    if (action < 0)
        text_add_bytes(text, first, (int)length);
    *words += length + (action >= 0);
    return action;
}

void hints_print(const Config *config, int hint,
                 const char *(*name_key)(const KeySettings *keys, Action action), Text *text)
{
    for (const char *words = config_section(config, hint)->values.hint.text; *words;) {
        const int action = hints_read_words(&words, text);
        if (action >= 0)
            text_add(text, name_key(config_keys(config), (Action)action));
    }
}
