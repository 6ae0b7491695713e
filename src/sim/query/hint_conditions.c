#include "sim/query/hint_conditions.h"

#include "sim/query/anatomy.h"
#include "sim/query/assault.h"
#include "sim/query/lost_packs.h"
#include "sim/query/minds.h"
#include "sim/query/party.h"
#include "sim/query/pieces.h"
#include "sim/query/player.h"

#define THIRSTY_BELOW 65.0f
#define HUNGRY_BELOW 70.0f
#define KEEPER_NEAR_WITHIN 50.0f
#define FRIEND_NEAR_WITHIN 80.0f
#define ATTACK_REMEMBERED_FOR 15.0f

enum { EVENING = 18 * HOUR };

// Whom a condition is asked about, and for which hint.
typedef struct Asking {
    const World *world;
    Entity who;
    const Player *player;
    const HintSettings *hint;
} Asking;

static bool holds_thirsty(const Asking *asking)
{
    return asking->player->thirst < THIRSTY_BELOW;
}

static bool holds_hungry(const Asking *asking)
{
    return asking->player->hunger < HUNGRY_BELOW;
}

static bool holds_evening(const Asking *asking)
{
    return asking->world->time.clock > EVENING || asking->world->time.clock < DAWN;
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
    return assault_is_under_way(asking->world);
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

int hint_conditions_met(const World *world, Entity who, const HintSettings *hint,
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
