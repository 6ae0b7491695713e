#include "sim/rules/flight.h"

#include "nav/refuge.h"
#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/senses.h"
#include "sim/rules/perception.h"
#include "sim/rules/thinking.h"
#include "sim/rules/words.h"

#define SHORTEST_RUN 8.0f
#define LONGEST_RUN 30.0f
#define SWERVE_TIME 0.4f
#define RETHINK_TIME 1.0f

// In flight it knows where the threat is without looking, so it does not stop only to take fright
// again on turning round.
static Verdict is_safe(Actor *actor)
{
    const World *world = actor->world;
    const Limit range = senses_alarm_range(world, actor->kind);
    Verdict safe = verdict(RULE_SAFE, true);
    if (has_target(actor) && actor->kind->senses.alarm_range > 0)
        safe = about_target(
            actor,
            beyond(RULE_SAFE, distance_between(world, actor->entity, actor->mind->target), range));
    if (!safe.holds)
        return safe;
    const Percept threat = perception_threat(actor);
    return threat.noticed.holds ? about(threat.who, beyond(RULE_SAFE, threat.distance, range))
                                : safe;
}

Verdict test_calmed_down(Actor *actor)
{
    const Verdict rested =
        reached(RULE_TIME_UP, seconds_in_state(actor), LIMIT(actor->kind, flight.run_time));
    return rested.holds ? provided(rested, is_safe(actor)) : rested;
}

static float yaw_away_from(const Actor *actor, Vec2 threat)
{
    const Vec2 away = vec2_sub(actor_place(actor), threat);
    return vec2_is_zero(away) ? actor->body->yaw : yaw_of(away);
}

static bool can_run(const Actor *actor, float yaw, float distance, Vec2 *end)
{
    *end = vec2_along(actor_place(actor), yaw_direction(yaw), distance);
    return grid_line_is_open(&actor_map(actor)->grid, actor->kind->radius, actor_place(actor),
                             *end);
}

Vec2 flight_refuge(Actor *actor, Vec2 threat, float distance)
{
    static const float veers[] = {0, 15, -15, 32, -32, 55, -55, 80, -80};
    const float away = yaw_away_from(actor, threat) + random_between(&actor->mind->random, -8, 8);
    Vec2 end;
    for (int i = 0; i < COUNT_OF(veers); i++)
        if (can_run(actor, away + veers[i], distance, &end))
            return end;
    Cell start;
    if (!nav_start(actor->world->nav, actor_map(actor), actor_place(actor), &start))
        return end;
    return refuge_find(&actor_map(actor)->grid, start, threat, distance);
}

// In a state that watches for threats it runs from the latest that it has noticed, and otherwise
// from wherever its target is. True if it knows where that is just now.
static bool heed_threat(Actor *actor)
{
    const bool watches = actor->node->traits & TRAIT_WATCHES;
    if (watches ? !perception_threat(actor).noticed.holds : !has_target(actor))
        return false;
    if (watches)
        actor->mind->target = actor->threat.who;
    actor->mind->last_known = position_of(actor->world, actor->mind->target);
    return true;
}

// With nobody to run from, it runs straight on.
void begin_flee(Actor *actor)
{
    if (!actor->mind->target.id)
        actor->mind->last_known = actor->body->position;
    actor_stand(actor, actor->body->yaw);
    actor->mind->planned_at = NEVER;
}

// It swerves only where there is room to: among obstacles it keeps to its route.
static bool swerve(Actor *actor, Vec2 threat)
{
    const Kind *kind = actor->kind;
    const float away = yaw_away_from(actor, threat);
    const int8_t side = actor->mind->side > 0 ? -1 : 1;
    Vec2 end;
    if (kind->flight.zigzag == 0 || !can_run(actor, away, SHORTEST_RUN, &end) ||
        !can_run(actor, away + kind->flight.zigzag * (float)side,
                 kind->gait.run_speed * SWERVE_TIME * 1.5f, &end))
        return false;
    actor->mind->side = side;
    actor_go_to(actor, end, kind->gait.run_speed);
    return true;
}

// It looks round for the threat when that could change its way. A route round something is kept to
// its end, with a look once a second: thinking again halfway would lead back into a pocket.
static bool needs_new_refuge(Actor *actor)
{
    const float since = seconds_since(actor->world, actor->mind->planned_at);
    const bool has_stopped = actor_has_stopped(actor, RETHINK_TIME);
    const bool is_on_route = !has_stopped && actor->route->next < actor->route->count;
    const bool runs_straight = !has_stopped && actor->kind->flight.zigzag == 0;
    const bool is_due = !is_on_route && since >= (runs_straight ? RETHINK_TIME : SWERVE_TIME);
    const bool looks = is_due || actor->has_watched || !(actor->node->traits & TRAIT_WATCHES) ||
                       (is_on_route && is_on_beat(actor, TICK_RATE));
    const bool sees_threat = looks && heed_threat(actor);
    return is_due && (sees_threat || !runs_straight);
}

bool do_flee(Actor *actor)
{
    const Kind *kind = actor->kind;
    actor->intent->speed = kind->gait.run_speed;
    if (!needs_new_refuge(actor))
        return true;
    const Vec2 threat = flat(actor->mind->last_known);
    if (swerve(actor, threat))
        return true;
    const float distance =
        clamp(kind->gait.run_speed * kind->flight.run_time, SHORTEST_RUN, LONGEST_RUN);
    actor_go_to(actor, flight_refuge(actor, threat, distance), kind->gait.run_speed);
    return true;
}
