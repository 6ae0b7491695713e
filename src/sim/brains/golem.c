// The golem sleeps at home, chases whoever comes near or strikes it, and walks back to heal.
#include "sim/brains/brains.h"
#include "sim/change/death.h"
#include "sim/change/intent.h"
#include "sim/query/senses.h"
#include "sim/rules/pastimes.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/smash.h"
#include "sim/rules/thinking.h"

#define LAST_STRETCH 6.0f

static Tether leash(const Actor *golem)
{
    return (Tether){GET(golem->world, Home, golem->entity)->position,
                    LIMIT_PLUS(golem->kind, aggro_range, leash_margin)};
}

static Verdict beyond_leash(const Actor *golem)
{
    return beyond_tether(golem, leash(golem));
}

// On the way home it turns only for someone whom it could fight inside the leash.
static Verdict provoked_again(const Actor *golem)
{
    const bool struck = was_struck(golem).holds && is_provoked(golem);
    const Verdict provoked = struck ? was_struck(golem) : notices_target(golem);
    if (!provoked.holds)
        return provoked;
    const vec3s where =
        struck ? golem->health->struck_from : position_of(golem->world, golem->percept.who);
    return provided(provoked, well_within_tether(golem, leash(golem), where));
}

static Percept perceive(const Actor *golem)
{
    const StateId state = golem->machine->state;
    if (state == STATE_CHASE || state == STATE_ATTACK)
        return pursuit_track(golem);
    return senses_choose_player(golem, senses_examine_in_range,
                                state == STATE_RETURN ? provoked_again : notices_target);
}

static Verdict is_home(const Actor *golem)
{
    return within(RULE_HOME, vec2_distance(actor_place(golem), flat(leash(golem).anchor)),
                  LIMIT(golem->kind, home_tolerance));
}

// Among the sleepers of a horde it can edge about for ever, so the last few metres have a time
// limit.
static Verdict home_is_blocked(const Actor *golem)
{
    const float patience = 3;
    const float ample = 3 * (LAST_STRETCH + patience) / max_float(golem->kind->walk_speed, 0.01f) +
                        720 / max_float(golem->kind->turn_speed, 1);
    return verdict(RULE_HOME_BLOCKED,
                   actor_has_stopped(golem, patience) ||
                       seconds_since(golem->world, golem->mind->phase_at) > ample);
}

static void idle_enter(Actor *golem)
{
    golem->mind->target = NOBODY;
    actor_stand(golem, golem->body->yaw);
}

static void idle_update(Actor *golem)
{
    pursuit_heal(golem);
    pastime_mutter(golem);
}

// A mound or a ditch is no refuge from one that throws, and it does not give up while it can.
static void throw_if_thwarted(Actor *golem)
{
    const bool throws = golem->mind->thwarted_since != NEVER &&
                        pursuit_can_throw(golem->world, golem->entity, golem->mind->target);
    if (throws) {
        actor_face(golem, flat(golem->mind->last_known));
        golem->mind->thwarted_since = golem->world->tick;
    }
    golem->intent->attack = throws;
}

static void chase_update(Actor *golem)
{
    const bool waking =
        GET(golem->world, History, golem->entity)->decisions[0].from == STATE_IDLE &&
        seconds_in_state(golem) < golem->kind->wake_time;
    const float speed = is_provoked(golem) ? golem->kind->run_speed : golem->kind->walk_speed;
    if (waking) {
        actor_face(golem, flat(golem->mind->last_known));
    } else if (!smash_through(golem, speed)) {
        pursuit_close_in(golem, speed);
        throw_if_thwarted(golem);
    }
}

static void chase_exit(Actor *golem)
{
    if (golem->mind->obstacle.id || golem->mind->thwarted_since != NEVER)
        GET(golem->world, Swing, golem->entity)->pending = false;
    golem->mind->obstacle = NOBODY;
}

static void return_enter(Actor *golem)
{
    pursuit_end(golem);
    golem->mind->phase_at = golem->world->tick;
    actor_stand(golem, golem->body->yaw); // forgets the chase's route
    actor_go_to(golem, flat(leash(golem).anchor), golem->kind->walk_speed);
}

static void return_update(Actor *golem)
{
    golem->intent->speed = golem->kind->walk_speed;
    if (is_home(golem).reason.measured > LAST_STRETCH || golem->route->partial)
        golem->mind->phase_at = golem->world->tick;
    pursuit_heal(golem);
}

// clang-format off
const Brain golem_brain = {perceive, {STATE_IDLE, {
    [STATE_IDLE] = {
        .enter = idle_enter, .update = idle_update,
        EXITS({.to = STATE_CHASE, .rule = was_struck},
              {.to = STATE_CHASE, .rule = notices_target})},
    [STATE_CHASE] = {
        .enter = pursuit_begin, .exit = chase_exit, .update = chase_update,
        EXITS({.to = STATE_RETURN, .rule = fight_is_over},
              {.to = STATE_ATTACK, .rule = target_in_reach},
              {.to = STATE_RETURN, .rule = beyond_leash},
              {.to = STATE_RETURN, .rule = target_got_away},
              {.to = STATE_RETURN, .rule = lost_target},
              {.to = STATE_RETURN, .rule = target_unreachable})},
    [STATE_ATTACK] = {
        .update = pursuit_attack,
        EXITS({.to = STATE_CHASE, .rule = target_left_reach})},
    [STATE_RETURN] = {
        .enter = return_enter, .update = return_update,
        EXITS({.to = STATE_CHASE, .rule = provoked_again},
              {.to = STATE_IDLE, .rule = is_home},
              {.to = STATE_IDLE, .rule = home_is_blocked})},
    [STATE_DEAD] = {.enter = death_enter, .update = death_update},
}}};
// clang-format on
