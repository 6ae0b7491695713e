#include "sim/brains/thought.h"

#include "sim/brains/exits.h"
#include "sim/brains/registry.h"
#include "sim/change/death.h"
#include "sim/change/intent.h"
#include "sim/change/machine.h"
#include "sim/query/combat.h"
#include "sim/query/players.h"

#define UNWATCHED_DISTANCE 60.0f
#define LEISURELY_ACTIONS                                                                          \
    (ACTION_BIT(DO_LOOK_AROUND) | ACTION_BIT(DO_WANDER) | ACTION_BIT(DO_GRAZE) |                   \
     ACTION_BIT(DO_SLEEP) | ACTION_BIT(DO_STAND) | ACTION_BIT(DO_HEAL) |                           \
     ACTION_BIT(DO_KEEP_TO_WATER) | ACTION_BIT(DO_SWIM))

enum { LEISURELY_INTERVAL = 4 * THINK_INTERVAL };

// Loops over the actions in a set of them, in the order of the registry.
#define ACTIONS_EACH(action, set)                                                                  \
    for (ActionSet left_ = (set), action = 0;                                                      \
         left_ && ((action) = (ActionSet)__builtin_ctzll(left_), true); left_ &= left_ - 1)

static void run_effect(Actor *actor, int index)
{
    const Effect *effect = &actor->kind->mind->effects.items[index];
    registered_effects[effect->id](actor, effect);
}

static void run_effects(Actor *actor, Span effects)
{
    for (int i = 0; i < effects.count; i++)
        run_effect(actor, effects.first + i);
}

static void enter(Actor *actor)
{
    ARRAY_EACH (const int, effect, actor->node->entry)
        run_effect(actor, *effect);
    ACTIONS_EACH (action, actor->node->actions)
        if (registered_actions[action].begin)
            registered_actions[action].begin(actor);
}

// A swing that has begun goes on into another state of the same fight, and no further.
static void leave(Actor *actor, const BrainNode *next)
{
    ACTIONS_EACH (action, actor->node->actions)
        if (registered_actions[action].end)
            registered_actions[action].end(actor);
    actor->intent->attack = false;
    if (actor->node->traits & TRAIT_FIGHTS && !(next->traits & TRAIT_FIGHTS))
        GET(actor->world, Swing, actor->entity)->pending = false;
}

static void take(Actor *actor, const Outcome *outcome)
{
    const BrainExit *exit = outcome->exit;
    Reason reason = outcome_reason(actor, outcome);
    actor->reason = &reason;
    run_effects(actor, exit->effects);
    const BrainExit *last = exits_follow(actor, exit, &reason);
    if (last != exit)
        run_effects(actor, last->effects);
    const BrainNode *next = exits_pick(actor, last);

    leave(actor, next);
    machine_enter(actor->machine, actor, next->name, reason);
    actor->node = next;
    enter(actor);
    actor->reason = NULL;
    if (next->name == STATE_DEAD)
        actor_defer(actor, (Deferred){.type = DEFER_DEATH});
}

// With no action that has anything to do, it stands. One that others have wedged in pushes past.
static void act(Actor *actor)
{
    bool has_moved = false;
    ACTIONS_EACH (action, actor->node->actions) {
        const bool moves = MOVING_ACTIONS >> action & 1;
        if (!(moves && has_moved))
            has_moved |= registered_actions[action].run(actor) && moves;
    }
    if (!has_moved)
        do_stand(actor);
    else if (actor->intent->going == GOING_TO && actor_struggles(actor))
        actor->intent->insists = true;
}

static void arrive(Actor *actor)
{
    static const Reason born = {.rule = RULE_BORN};
    actor->mind->arriving = false;
    actor->node = brain_state(actor->kind->mind, actor->machine->state);
    actor->reason = &born;
    enter(actor);
}

static float time_to_lie(const Actor *dead)
{
    const Life *life = actor_life(dead);
    return max_float(dead->kind->remains.corpse_time, life && (life->is_whole || life->has_drawn)
                                                          ? dead->kind->life.carcass_time
                                                          : 0);
}

// Most of an island's animals, most of the time. To think less often costs them a moment's warning,
// where no player is near enough to see it.
static bool is_at_leisure(const Actor *actor)
{
    return actor->circumstances & IF_LIVING && !(actor->node->actions & ~LEISURELY_ACTIONS) &&
           !actor->mind->target.id && actor->health->wounds == 0 &&
           distance_to_players(actor->world, actor->body->position) > UNWATCHED_DISTANCE;
}

void thought_run(Actor *actor)
{
    const bool is_dead = actor->health->died_at != NEVER;
    if (is_dead)
        death_enter_state(actor);
    if (actor->mind->arriving)
        arrive(actor);
    if (is_dead) {
        if (seconds_in_state(actor) >= time_to_lie(actor))
            actor_defer(actor, (Deferred){.type = DEFER_DECAY});
        return;
    }

    exits_prepare(actor);
    const bool is_shaken =
        ROW_COUNT(actor->world, Poise) > 0 && HAS(actor->world, Poise, actor->entity);
    if (is_shaken && is_reeling(actor->world, actor->entity)) {
        actor->mind->planned_at = NEVER;
        return;
    }
    Outcome outcome;
    if (exits_find(actor, &outcome))
        take(actor, &outcome);
    if (is_at_leisure(actor))
        actor->interval = LEISURELY_INTERVAL;
    act(actor);
    if (is_shaken && is_rooted(actor->world, actor->entity))
        actor->intent->speed = 0;
}
