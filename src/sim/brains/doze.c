#include "sim/brains/doze.h"

#include "sim/brains/exits.h"
#include "sim/query/players.h"
#include "sim/rules/perception.h"
#include "sim/rules/thinking.h"
#include "sim/rules/words.h"

#define SPARE_DISTANCE 0.5f    // for rounding
#define LONGEST_READING 100000 // after which the odometer starts again, to keep within that

// Actions that do nothing to one that stands still, is unhurt, and has no call to make.
#define QUIET_ACTIONS                                                                              \
    (ACTION_BIT(DO_SLEEP) | ACTION_BIT(DO_STAND) | ACTION_BIT(DO_DIGEST) |                         \
     ACTION_BIT(DO_LOOK_AROUND) | ACTION_BIT(DO_HEAL) | ACTION_BIT(DO_MUTTER))

// What has to happen before a thought could lead to anything.
typedef struct Lull {
    Tick until;
    float range; // within which it would notice a player, or negative if it never would
} Lull;

// The same whatever the order, and whether or not a faction has members both dormant and awake.
static uint64_t signature_of(const Factions *factions)
{
    uint64_t signature = 0;
    for (int i = 0; i < factions->count; i++) {
        const Faction *faction = &factions->all.items[i];
        bool counted = false;
        for (int j = 0; j < min_int(i, factions->dormant_count); j++)
            counted |= factions->all.items[j].band == faction->band &&
                       factions->all.items[j].team == faction->team;
        signature += counted ? 0 : hash_mix(faction->team, (uint64_t)faction->band);
    }
    return signature;
}

// One who has just joined has come from infinitely far.
static float furthest_move(World *world)
{
    const vec3s away = VEC3(INFINITY, 0, 0);
    float furthest = 0;
    for (PlayerNumber number = 0; number < ROW_COUNT(world, Player); number++) {
        if (number == world->doze_watch.players.count)
            ARRAY_PUSH(world->doze_watch.players, away);
        const Body *body = FIND(world, Body, player_numbered(world, number));
        vec3s *last = &world->doze_watch.players.items[number];
        furthest = body ? max_float(furthest, glms_vec3_distance(*last, body->position)) : furthest;
        *last = body ? body->position : away;
    }
    return furthest;
}

void doze_keep_vigil(World *world)
{
    DozeWatch *watch = &world->doze_watch;
    const uint64_t factions = signature_of(&world->factions);
    watch->odometer += (double)furthest_move(world);
    if (watch->is_stale || watch->factions != factions || watch->odometer > LONGEST_READING) {
        for (int row = 0; row < world->ecs.dormant; row++)
            CREATURES(world, Turn)[row].dozes_until = 0;
        watch->odometer = 0;
    }
    watch->factions = factions;
    watch->is_stale = false;
}

static bool will_notice_nobody(const Actor *actor, Lookout lookout, float range, Lull *lull)
{
    lull->range = max_float(lull->range, range * max_float(actor->kind->senses.night_sight, 1));
    return !remembers(actor, actor->mind->battled_at) &&
           !perception_has_creatures_to_heed(actor, lookout);
}

// True if it is known to fail for as long as the lull lasts, which it may shorten.
static bool will_fail(const Actor *actor, const Condition *condition, Lull *lull)
{
    const Senses *senses = &actor->kind->senses;
    if (condition->negated)
        return false;
    if (condition->comparison) {
        const float seconds = condition_value(actor, condition);
        if (condition->word != MEASURE_TIME || condition->comparison < COMPARE_OVER)
            return false;
        lull->until =
            min_int(lull->until, actor->machine->entered - 1 + ticks_in(clamp(seconds, 0, 3600)));
        return true;
    }
    switch (condition->word) {
    case TEST_STRUCK:
        return !remembers(actor, actor->health->struck_at);
    case TEST_NOTICES_ENEMY:
    case TEST_NOTICES_AHEAD:
        return will_notice_nobody(actor, FOR_ENEMIES_AROUND, senses->aggro_range, lull);
    case TEST_NOTICES_THREAT:
        return will_notice_nobody(actor, FOR_THREATS, senses->alarm_range, lull);
    default:
        return false;
    }
}

static bool find_lull(const Actor *actor, Lull *lull)
{
    const BrainNode *node = actor->node;
    if (node->actions & ~QUIET_ACTIONS || actor->circumstances || actor->mind->target.id ||
        (node->actions >> DO_HEAL & 1U && actor->health->wounds > 0))
        return false;
    OPEN_EXITS_EACH (exit, actor)
        if (!will_fail(actor, &actor->kind->mind->conditions.items[exit->conditions.first], lull))
            return false;
    if (node->actions >> DO_MUTTER & 1U)
        lull->until = min_int(lull->until, next_mutter(actor, actor->world->tick + 1));
    return true;
}

void doze_begin(const Actor *actor, Turn *turn)
{
    const World *world = actor->world;
    Lull lull = {LAST_TICK, -1};
    turn->dozes_until = find_lull(actor, &lull) ? lull.until : 0;
    turn->dozes_within =
        lull.range < 0
            ? INFINITY
            : (float)world->doze_watch.odometer - lull.range - SPARE_DISTANCE +
                  min_float(distance_to_players(world, actor->body->position), LONGEST_READING);
}
