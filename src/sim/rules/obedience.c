// Taking orders: following an owner, and holding a post.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/relations.h"
#include "sim/rules/company.h"
#include "sim/rules/thinking.h"

#define POST_RADIUS 0.4f
#define FOLLOWING_SLACK 1.5f

static const Companion *companion_of(const Actor *actor)
{
    return FIND(actor->world, Companion, actor->entity);
}

// Nobody while they are dead or away.
static Entity present_owner(const Actor *actor)
{
    const Entity owner = creature_owner(actor->world, actor->entity);
    return is_alive(actor->world, owner) ? owner : NOBODY;
}

Verdict test_owned(Actor *actor)
{
    return about(creature_owner(actor->world, actor->entity),
                 verdict(RULE_OWNED, companion_of(actor)));
}

static Verdict is_told(const Actor *actor, Duty duty)
{
    return verdict((RuleId)(RULE_TOLD_TO_FOLLOW + duty),
                   companion_of(actor) && companion_of(actor)->duty == duty);
}

Verdict test_told_to_follow(Actor *actor)
{
    return is_told(actor, DUTY_FOLLOW);
}

Verdict test_told_to_stay(Actor *actor)
{
    return is_told(actor, DUTY_STAY);
}

Verdict test_told_to_guard(Actor *actor)
{
    return is_told(actor, DUTY_GUARD);
}

Verdict test_told_to_gather(Actor *actor)
{
    return is_told(actor, DUTY_GATHER);
}

Verdict test_told_to_roam(Actor *actor)
{
    return is_told(actor, DUTY_ROAM);
}

Verdict test_new_order(Actor *actor)
{
    return verdict(RULE_NEW_ORDER, companion_of(actor) &&
                                       companion_of(actor)->ordered_at > actor->machine->entered);
}

Verdict test_owner_returns(Actor *actor)
{
    const Companion *companion = companion_of(actor);
    return about(
        present_owner(actor),
        verdict(RULE_OWNER_RETURNS, companion && companion->met_at >= actor->machine->entered &&
                                        seconds_since(actor->world, companion->met_at) < 1));
}

Reading measure_owner_distance(const Actor *actor)
{
    const Entity owner = present_owner(actor);
    return owner.id ? (Reading){.value = distance_between(actor->world, actor->entity, owner),
                                .rule = RULE_OWNER_DISTANCE,
                                .about = owner.id}
                    : (Reading){.value = DISTANCE_TO_NOBODY, .rule = RULE_NO_OWNER};
}

Verdict test_left_behind(Actor *actor)
{
    const Entity owner = present_owner(actor);
    if (!owner.id || !is_told(actor, DUTY_FOLLOW).holds)
        return verdict(owner.id ? RULE_TOLD_TO_FOLLOW : RULE_NO_OWNER, false);
    return about(owner, beyond(RULE_LEFT_BEHIND, gap_to(actor, owner),
                               LIMIT(actor->kind, duties.follow_range)));
}

Verdict busy_heel(Actor *actor)
{
    return present_owner(actor).id ? test_owned(actor) : verdict(RULE_NO_OWNER, false);
}

// Where it can get no nearer, it waits and watches them.
bool do_heel(Actor *actor)
{
    const Entity owner = present_owner(actor);
    const float range = actor->kind->duties.follow_range;
    if (!owner.id)
        return false;
    if (company_give_room(actor, owner))
        return true;
    // Near enough, it does not go on shoving at those who got there first.
    const bool is_near = gap_to(actor, owner) < range + FOLLOWING_SLACK;
    if (actor->intent->going == GOING_TO &&
        actor->route->stalled >= (is_near ? TICK_RATE / 4 : TICK_RATE)) {
        actor_face(actor, flat(position_of(actor->world, owner)));
        actor->mind->planned_at = actor->world->tick;
    } else if (actor->intent->going == GOING_TO || seconds_since_planning(actor) >= 0.3f) {
        company_keep_near(actor, owner,
                          (Spacing){.content = max_float(range - FOLLOWING_SLACK, range / 2),
                                    .restless = range,
                                    .hurried = range + FOLLOWING_SLACK});
    }
    return true;
}

bool do_face_owner(Actor *actor)
{
    if (present_owner(actor).id)
        actor_face(actor, flat(position_of(actor->world, present_owner(actor))));
    return present_owner(actor).id != 0;
}

// If others keep it off the very spot, it settles for where it is.
bool do_hold_post(Actor *actor)
{
    const Home *post = GET(actor->world, Home, actor->entity);
    const float distance = vec2_distance(actor_place(actor), flat(post->position));
    const float retry_time = 5;
    if (actor->intent->going == GOING_TO) {
        if (distance <= POST_RADIUS || actor_has_stopped(actor, 2) || !actor_press_on(actor)) {
            actor_halt(actor);
            actor->mind->planned_at = actor->world->tick;
        }
    } else if (distance > 2 * POST_RADIUS && seconds_since_planning(actor) >= retry_time) {
        actor_go_to(actor, flat(post->position), actor->kind->gait.walk_speed);
    }
    return true;
}

void effect_call_others(Actor *actor, const Effect *effect)
{
    (void)effect;
    if (actor->reason->rule != RULE_ALERTED)
        actor_defer(actor, (Deferred){.type = DEFER_CALL});
}

void effect_report(Actor *actor, const Effect *effect)
{
    (void)effect;
    actor_defer(actor, (Deferred){.type = DEFER_REPORT});
}
