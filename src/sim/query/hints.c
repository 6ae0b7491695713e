#include "sim/query/hints.h"

#include <string.h>

#include "sim/data/inventory.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/minds.h"
#include "sim/query/party.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"
#include "sim/query/players.h"

#define KEEPER_NEAR_WITHIN 50.0f
#define FRIEND_NEAR_WITHIN 80.0f
#define ATTACK_REMEMBERED_FOR 15.0f

// Whom a condition is asked about, and for which hint.
typedef struct Asking {
    const World *world;
    Entity who;
    const Player *player;
    const HintSettings *hint;
} Asking;

bool is_lost_pack_of(const World *world, Entity thing, Entity who)
{
    return HAS(world, Piece, thing) && kind_of(world, thing)->building.purpose == PURPOSE_PACK &&
           owner_of(world, thing).id == who.id;
}

Entity lost_pack_of(const World *world, Entity who)
{
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        if (is_lost_pack_of(world, OWNER(world, Inventory, row), who))
            return OWNER(world, Inventory, row);
    return NOBODY;
}

static bool holds_thirsty(const Asking *asking)
{
    return asking->player->thirst < 65;
}

static bool holds_hungry(const Asking *asking)
{
    return asking->player->hunger < 70;
}

static bool holds_evening(const Asking *asking)
{
    return asking->world->time.clock > 18 * HOUR || asking->world->time.clock < DAWN;
}

static bool holds_attacked(const Asking *asking)
{
    return asking->player->harm == HARM_BLOW &&
           seconds_since(asking->world, asking->player->harmed_at) < ATTACK_REMEMBERED_FOR;
}

static bool holds_badly_hurt(const Asking *asking)
{
    return hit_points(asking->world, asking->who) < kind_of(asking->world, asking->who)->hp / 2;
}

static bool holds_pack_lost(const Asking *asking)
{
    return lost_pack_of(asking->world, asking->who).id != 0;
}

// Which shows that the first steps are behind them, however they got there.
static bool holds_camped(const Asking *asking)
{
    return asking->player->deeds >> DEED_BUILD & 1U && asking->world->progress.crafted > 1;
}

// What they last put up, or null.
static const Kind *last_built(const Asking *asking)
{
    const Placing *last = &GET(asking->world, Builder, asking->who)->last;
    return last->count > 0 && last->kind != NO_SECTION
               ? config_kind(asking->world->config, last->kind)
               : NULL;
}

static bool holds_walled(const Asking *asking)
{
    return is_walling(last_built(asking)) &&
           GET(asking->world, Builder, asking->who)->drag.kind == NO_SECTION;
}

static bool holds_roofed(const Asking *asking)
{
    return has_shape(last_built(asking), SHAPE_ROOF) || is_sheltered(asking->world, asking->who);
}

// The nearest living one that the hint is about, or nobody.
static Entity keeper_of(const Asking *asking)
{
    const World *world = asking->world;
    const char *name = asking->hint->keeper;
    Entity nearest = NOBODY;
    for (int i = 0; i < RUINS; i++) {
        const Entity keeper = world->ruins[i].keeper;
        if (is_alive(world, keeper) &&
            (name_equal(name, "none") ||
             name_equal(name, config_name(world->config, GET(world, Body, keeper)->kind))) &&
            (!nearest.id || distance_between(world, asking->who, keeper) <
                                distance_between(world, asking->who, nearest)))
            nearest = keeper;
    }
    return nearest;
}

static bool holds_keeper_near(const Asking *asking)
{
    const Entity keeper = keeper_of(asking);
    return keeper.id && distance_between(asking->world, asking->who, keeper) < KEEPER_NEAR_WITHIN;
}

static bool holds_keeper_fights(const Asking *asking)
{
    return holds_keeper_near(asking) && HAS(asking->world, Mind, keeper_of(asking)) &&
           target_of(asking->world, keeper_of(asking)).id;
}

static bool holds_keeper_slain(const Asking *asking)
{
    return !keeper_of(asking).id;
}

static bool holds_beacon_burns(const Asking *asking)
{
    return asking->world->progress.stage == STAGE_BURNING;
}

static bool holds_raid_due(const Asking *asking)
{
    const AssaultStage stage = asking->world->progress.assault.stage;
    return (stage == ASSAULT_DUE || stage == ASSAULT_ANNOUNCED) && !holds_beacon_burns(asking);
}

static bool holds_assaulted(const Asking *asking)
{
    return asking->world->progress.assault.stage == ASSAULT_UNDER_WAY;
}

static bool holds_smothered(const Asking *asking)
{
    return holds_assaulted(asking) && asking->world->progress.assault.hold < FULL_HOLD;
}

static bool holds_hearts_offered(const Asking *asking)
{
    return asking->world->progress.offered;
}

static bool holds_beacon_out(const Asking *asking)
{
    return holds_hearts_offered(asking) && asking->world->progress.stage == STAGE_SEEKING;
}

static bool holds_won(const Asking *asking)
{
    return asking->world->progress.stage == STAGE_WON;
}

static bool holds_friend_down(const Asking *asking)
{
    return fallen_friend_near(asking->world, asking->who, FRIEND_NEAR_WITHIN).id != 0;
}

#define AS_FUNCTION(NAME, name) holds_##name,
#define AS_DEED(NAME, name) DEED_##NAME,

static int count_holding(const World *world, Entity who, const HintSettings *hint,
                         const NameList *conditions)
{
    static bool (*const situations[])(const Asking *) = {HINT_SITUATIONS(AS_FUNCTION)};
    static const Deed deeds[] = {HINT_DEEDS(AS_DEED)};
    const Asking asking = {world, who, GET(world, Player, who), hint};
    int count = 0;
    for (int i = 0; i < conditions->count; i++) {
        const int condition = conditions->entries[i].choice;
        count += condition < COUNT_OF(situations)
                     ? situations[condition](&asking)
                     : (bool)(asking.player->deeds >> deeds[condition - COUNT_OF(situations)] & 1U);
    }
    return count;
}

bool hints_any_holds(const World *world, Entity who, const HintSettings *hint,
                     const NameList *conditions)
{
    return count_holding(world, who, hint, conditions) > 0;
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
           count_holding(world, who, hint, &hint->when) == hint->when.count &&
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

// Braces round anything but an action are left as they are.
int hints_read_words(const char **words, Text *text)
{
    const char *first = *words;
    const size_t length = 1 + strcspn(first + 1, "{}");
    char name[TEXT_SIZE];
    string_copy(name, length, first + 1);
    const int action = *first == '{' && first[length] == '}' ? name_index(action_names, name) : -1;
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
