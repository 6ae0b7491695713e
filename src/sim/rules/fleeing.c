// Running from a threat, and calming down.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/life.h"
#include "sim/query/senses.h"
#include "sim/rules/escape.h"
#include "sim/rules/perception.h"
#include "sim/rules/thinking.h"

#define LONGEST_RUN 30.0f
#define RETHINK_TIME 1.0f
#define STAYING_POWER 1.5f // in multiples of run_time
#define FLAGGING_PACE 0.75f
#define WOUNDED_DASH 1.0f

// In flight it knows where the threat is without looking, so it does not stop only to take fright
// again on turning round.
static Verdict is_safe(Actor *actor)
{
    const World *world = actor->world;
    Limit range = senses_alarm_range(world, actor->kind);
    if (actor->circumstances & IF_LIVING)
        range.value -= min_float(regard_for(world, actor->entity, actor->mind->target), 0) *
                       actor->kind->life.wary_range;
    Verdict safe = verdict(RULE_SAFE, true);
    if (has_target(actor) && range.value > 0)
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
    begin_afresh(actor);
}

// It looks round for the threat when that could change its way, and once it has first turned tail,
// in case it is running at another. A route round something is kept to its end, with a look once a
// second: thinking again halfway would lead back into a pocket.
static bool needs_new_refuge(Actor *actor)
{
    const Entity former = actor->mind->target;
    const float since = seconds_since_planning(actor);
    const bool has_stopped = actor_has_stopped(actor, RETHINK_TIME);
    const bool is_on_route = !has_stopped && actor->route->next < actor->route->count;
    const bool runs_straight = !has_stopped && actor->kind->flight.zigzag == 0;
    const bool is_due = !is_on_route && since >= (runs_straight ? RETHINK_TIME : SWERVE_TIME);
    const bool has_turned_tail =
        !is_on_route && since >= SWERVE_TIME && seconds_in_state(actor) < RETHINK_TIME;
    const bool looks = is_due || has_turned_tail || actor->has_watched ||
                       !(actor->node->traits & TRAIT_WATCHES) ||
                       (is_on_route && is_on_beat(actor, TICK_RATE));
    const bool sees_threat = looks && heed_threat(actor);
    return is_due ? sees_threat || !runs_straight
                  : has_turned_tail && actor->mind->target.id != former.id;
}

// Between two threats it runs as if from one that lay to the side, or it would shuttle from each to
// the other.
static Vec2 place_to_flee(const Actor *actor, Entity former)
{
    const World *world = actor->world;
    const Vec2 place = actor_place(actor);
    const Vec2 threat = flat(actor->mind->last_known);
    if (former.id == actor->mind->target.id || !is_alive(world, former) ||
        distance_between(world, actor->entity, former) >
            2 * senses_alarm_range(world, actor->kind).value)
        return threat;
    const Vec2 to_one = vec2_unit(vec2_sub(threat, place));
    const Vec2 between =
        vec2_add(to_one, vec2_unit(vec2_sub(flat(position_of(world, former)), place)));
    return vec2_along(place, vec2_is_zero(between) ? vec2_right(to_one) : vec2_unit(between),
                      vec2_distance(threat, place));
}

// One with a life flags in a long flight, and sooner if hurt, so a slower hunter that keeps at it
// has a chance.
static float flight_speed(const Actor *actor)
{
    const float dash_time =
        actor->health->wounds > 0 ? WOUNDED_DASH : STAYING_POWER * actor->kind->flight.run_time;
    const bool flags = actor->circumstances & IF_LIVING && seconds_in_state(actor) > dash_time;
    return actor->kind->gait.run_speed * (flags ? FLAGGING_PACE : 1);
}

bool do_flee(Actor *actor)
{
    const Kind *kind = actor->kind;
    const Entity former = actor->mind->target;
    actor->intent->speed = flight_speed(actor);
    if (!needs_new_refuge(actor))
        return true;
    const Vec2 threat = place_to_flee(actor, former);
    if (escape_swerve(actor, threat))
        return true;
    const float distance =
        clamp(kind->gait.run_speed * kind->flight.run_time, SHORTEST_RUN, LONGEST_RUN);
    actor_go_to(actor, escape_find_refuge(actor, threat, distance), flight_speed(actor));
    return true;
}
