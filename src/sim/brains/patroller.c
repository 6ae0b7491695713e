// A weak animal that sidles up and down a line: the crab.
#include "sim/brains/brains.h"
#include "sim/change/death.h"
#include "sim/change/intent.h"
#include "sim/rules/flight.h"
#include "sim/rules/pastimes.h"
#include "sim/rules/patrol.h"
#include "sim/rules/thinking.h"

static Verdict decision_is_due(const Actor *crab)
{
    return verdict(RULE_DECIDED, crab->world->tick >= crab->mind->phase_at);
}

static StateId decide(Actor *crab)
{
    Mind *mind = crab->mind;
    pastime_call(crab);
    mind->side = (int8_t)(random_below(&mind->random, 3) - 1);
    const float longest = crab->kind->walk_time - seconds_in(THINK_INTERVAL / 2);
    mind->phase_at =
        crab->world->tick + ticks_in(random_between(&mind->random, crab->kind->wait_time, longest));
    return STATE_PATROL;
}

static StateId turn_round(Actor *crab)
{
    crab->mind->phase_at = crab->world->tick + ticks_in(crab->kind->wait_time);
    return patrol_turn_round(crab);
}

// Wherever a flight has left it, it takes up a new line there.
static void wait_enter(Actor *crab)
{
    patrol_settle_here(crab);
    GET(crab->world, Home, crab->entity)->yaw = crab->body->yaw;
    actor_stand(crab, crab->body->yaw);
}

static void patrol_update(Actor *crab)
{
    patrol_pace(crab, GET(crab->world, Home, crab->entity)->yaw);
}

#define STARTLED                                                                                   \
    {.to = STATE_FLEE, .rule = was_struck},                                                        \
    {                                                                                              \
        .to = STATE_FLEE, .rule = notices_threat                                                   \
    }

// clang-format off
const Brain patroller_brain = {flight_perceive, {STATE_WAIT, {
    [STATE_WAIT] = {
        .enter = wait_enter,
        EXITS(STARTLED,
              {.to = STATE_PATROL, .rule = pastime_is_over, .choose = decide})},
    [STATE_PATROL] = {
        .update = patrol_update,
        EXITS(STARTLED,
              {.to = STATE_PATROL, .rule = patrol_is_barred, .choose = turn_round},
              {.to = STATE_PATROL, .rule = decision_is_due, .choose = decide})},
    [STATE_FLEE] = FLEE_STATE,
    [STATE_DEAD] = {.enter = death_enter, .update = death_update},
}}};
// clang-format on
