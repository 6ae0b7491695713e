// Fighting at arm's length.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/swing.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

#define LUNGE_TIME 0.2f
// Shares of attack_range: jaws reach further than the body, so a lunge stops short, and between
// lunges it backs off.
#define LUNGE_STOP 0.55f
#define BACKING_OFF_GAP 0.8f

static float gap_to_target(const Actor *actor)
{
    return gap_to(actor, actor->mind->target);
}

static bool blow_is_clear(const Actor *actor)
{
    return has_clear_blow(actor, actor->mind->target);
}

Verdict test_in_reach(Actor *actor)
{
    const float touching = 0.02f; // bodies stop a hair apart, so a range of 0 must allow for it
    if (!has_target(actor))
        return verdict(RULE_NO_TARGET, false);
    const float gap = gap_to_target(actor);
    const Verdict near =
        within(RULE_IN_REACH, gap < touching ? 0 : gap, LIMIT(actor->kind, weapon.attack_range));
    return about_target(
        actor, near.holds ? provided(near, verdict(RULE_IN_SIGHT, blow_is_clear(actor))) : near);
}

// It finishes the swing that it has begun. One that follows through for longer than its cooldown
// would never be free, so a swing is over at the latest when the next is due.
static Verdict swing_is_over(const Actor *actor)
{
    const Kind *kind = actor->kind;
    const Swing *swing = GET(actor->world, Swing, actor->entity);
    const float length =
        min_float(windup_of(kind) + kind->weapon.recovery_time, kind->weapon.attack_cooldown);
    return verdict(RULE_SWING_OVER, !swing->pending &&
                                        seconds_since(actor->world, swing->started) >= length &&
                                        seconds_in_state(actor) >= LEAST_BOUT);
}

Verdict test_left_reach(Actor *actor)
{
    Verdict left = test_target_gone(actor);
    if (!left.holds)
        left = beyond(RULE_LEFT_REACH, gap_to_target(actor),
                      LIMIT_PLUS(actor->kind, weapon.attack_range, weapon.attack_margin));
    if (!left.holds && !blow_is_clear(actor))
        left = verdict(RULE_BLOW_BLOCKED, true);
    return about_target(actor, provided(left, swing_is_over(actor)));
}

// In a state that has another way to move, it attacks only what is in reach.
static bool leaves_it_to_others(Actor *actor)
{
    const ActionSet others =
        actor->node->actions & MOVING_ACTIONS & ~(ACTION_BIT(DO_ATTACK) | ACTION_BIT(DO_POUNCE));
    if (!others || GET(actor->world, Swing, actor->entity)->pending || test_in_reach(actor).holds)
        return false;
    actor_cease_attack(actor);
    return true;
}

bool do_attack(Actor *actor)
{
    if (!has_target(actor) || leaves_it_to_others(actor))
        return false;
    actor_confront(actor);
    actor->intent->attack = !test_target_gone(actor).holds;
    return true;
}

// One that can fight back gets a crouch to read, and a lunge that cannot turn.
static void lunge(Actor *actor, const Swing *swing, float until_blow)
{
    const Kind *kind = actor->kind;
    if (swing->pending && until_blow <= LUNGE_TIME) {
        const float speed = gap_to_target(actor) > kind->weapon.attack_range * LUNGE_STOP
                                ? kind->hunt.lunge_speed
                                : 0;
        actor_go_along(actor, yaw_direction(actor->body->yaw), speed, actor->body->yaw);
        think_within(actor, 1);
    } else if (!swing->pending && is_player(actor->world, actor->mind->target) &&
               gap_to_target(actor) < kind->weapon.attack_range * BACKING_OFF_GAP) {
        actor_go_along(actor, yaw_direction(actor->intent->yaw + 180), kind->gait.walk_speed,
                       actor->intent->yaw);
    }
}

bool do_pounce(Actor *actor)
{
    const World *world = actor->world;
    const Kind *kind = actor->kind;
    const Swing *swing = GET(world, Swing, actor->entity);
    if (!do_attack(actor))
        return false;
    if (!actor->intent->attack)
        return true;

    const Entity target = actor->mind->target;
    const float until_blow = windup_of(kind) - seconds_since(world, swing->started);
    if (traits_of(world, target) & TRAIT_FLEES) {
        const bool has_cooled_down = until_blow < windup_of(kind) - kind->weapon.attack_cooldown;
        if (swing->pending || has_cooled_down)
            actor_go_along(actor, yaw_direction(actor->intent->yaw), kind->gait.run_speed,
                           actor->intent->yaw);
    } else if (is_player(world, target) || kind_can(kind_of(world, target), TRAIT_FIGHTS)) {
        lunge(actor, swing, until_blow);
    }
    actor->intent->attack = true;
    return true;
}
