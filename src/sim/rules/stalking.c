// Creeping up on a target, and running it down.
#include "sim/rules/words.h"

#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/relations.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

static bool is_sprinting(const Actor *actor)
{
    return actor->mind->sprint_since != NEVER;
}

Verdict test_winded(Actor *actor)
{
    const bool tires =
        is_sprinting(actor) && is_prey_of(actor->world, actor->entity, actor->mind->target);
    return beyond(RULE_WINDED, tires ? seconds_since(actor->world, actor->mind->sprint_since) : 0,
                  LIMIT(actor->kind, flight.run_time));
}

// The stalk ends when it is close, is found out, or runs out of patience.
static bool should_sprint(const Actor *actor)
{
    const World *world = actor->world;
    const Entity target = actor->mind->target;
    return distance_between(world, actor->entity, target) <= actor->kind->hunt.sprint_range ||
           is_provoked(actor) || traits_of(world, target) & TRAIT_ENGAGED ||
           GET(world, Machine, target)->state == STATE_GROUND_RUN ||
           seconds_in_state(actor) >= actor->kind->flight.run_time;
}

// At a sprint it would overrun a stale destination, and stop dead there.
static bool is_about_to_overrun(const Actor *actor)
{
    return actor->intent->going == GOING_TO && actor->tracked.sensed &&
           actor->route->next == actor->route->count && !actor->route->ends_short &&
           actor->mind->thwarted_since == NEVER &&
           vec2_distance(actor->intent->aim, actor_place(actor)) <
               actor->kind->gait.run_speed * seconds_in(THINK_INTERVAL);
}

bool do_stalk(Actor *actor)
{
    const Kind *kind = actor->kind;
    const Entity target = actor->mind->target;
    if (!has_target(actor))
        return false;
    if (!is_sprinting(actor) && should_sprint(actor))
        actor->mind->sprint_since = actor->world->tick;
    if (is_about_to_overrun(actor))
        actor->mind->planned_at = NEVER;
    pursuit_chase(actor, is_sprinting(actor) ? kind->gait.run_speed : kind->hunt.stalk_speed);

    // It pulls up at the edge of its reach, where a player can see all of it.
    if (is_player(actor->world, target) &&
        gap_to(actor, target) <
            kind->weapon.attack_range + actor->intent->speed * seconds_in(THINK_INTERVAL))
        think_within(actor, 1);
    return true;
}
