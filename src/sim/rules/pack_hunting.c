// A pack round its quarry; and the charge of one that hunts alone.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/packs.h"
#include "sim/query/swing.h"
#include "sim/rules/thinking.h"

#define ORBIT_RATE 22.0f  // degrees a second
#define LONGEST_ARC 45.0f // of one leg, so that it goes round its target and not through it
#define REPLAN_TIME 0.3f
#define OVERRUN 6.0f

enum { TURN_TICKS = 3 * TICK_RATE / 2 };

Verdict test_target_flees(Actor *actor)
{
    return about_target(
        actor,
        verdict(RULE_TARGET_FLEES,
                has_target(actor) && traits_of(actor->world, actor->mind->target) & TRAIT_FLEES));
}

Verdict test_has_opening(Actor *actor)
{
    const Rank rank = rank_in_fight(actor->world, actor->entity);
    return verdict(RULE_OPENING, actor->world->tick / TURN_TICKS % rank.count == rank.place);
}

Verdict test_leader_fell(Actor *actor)
{
    return verdict(RULE_LEADER_FELL, actor->mind->leaderless);
}

void effect_rout(Actor *actor, const Effect *effect)
{
    (void)effect;
    actor_defer(actor, (Deferred){.type = DEFER_ROUT});
}

void effect_regroup(Actor *actor, const Effect *effect)
{
    (void)effect;
    actor->mind->leaderless = false;
}

// Each has its own place on a ring that turns.
bool do_circle(Actor *actor)
{
    const World *world = actor->world;
    const Gait *gait = &actor->kind->gait;
    if (!has_target(actor))
        return false;
    if (seconds_since_planning(actor) < REPLAN_TIME)
        return true;
    const Rank rank = rank_in_fight(world, actor->entity);
    const Vec2 middle = flat(actor->mind->last_known);
    const float turned = ORBIT_RATE * seconds_in(world->tick % ticks_in(360 / ORBIT_RATE));
    const float bearing = yaw_of(vec2_sub(actor_place(actor), middle));
    const float to_go =
        angle_between(bearing, angle_wrap(turned + 360 * (float)rank.place / (float)rank.count));
    const float radius = actor->kind->hunt.circle_range;
    const Vec2 next = vec2_along(
        middle, yaw_direction(bearing + clamp(to_go + ORBIT_RATE / 2, -LONGEST_ARC, LONGEST_ARC)),
        radius);
    const float pace = vec2_distance(next, actor_place(actor)) / (2 * REPLAN_TIME);
    if (actor->route->stalled >= TICK_RATE / 2 && actor->intent->going == GOING_TO) {
        actor_face(actor, middle);
        actor->mind->planned_at = world->tick;
    } else {
        actor_go_to(actor, next, clamp(pace, gait->walk_speed, gait->run_speed));
    }
    return true;
}

Verdict test_swing_done(Actor *actor)
{
    const Swing *swing = GET(actor->world, Swing, actor->entity);
    return verdict(RULE_SWUNG, swing->started >= actor->machine->entered && !swing->pending &&
                                   seconds_since(actor->world, swing->started) >=
                                       windup_of(actor->kind) + actor->kind->weapon.recovery_time);
}

// It does not turn, and stops at whatever is solid.
void begin_charge(Actor *actor)
{
    actor_halt(actor);
    if (!has_target(actor))
        return;
    const Vec2 place = actor_place(actor);
    const Vec2 towards = vec2_sub(target_place(actor), place);
    const float open = grid_open_distance(&actor_map(actor)->grid, actor->kind->radius, place,
                                          vec2_unit(towards), vec2_length(towards) + OVERRUN);
    actor_go_to(actor,
                open > 1 ? vec2_along(place, vec2_unit(towards), open) : vec2_add(place, towards),
                actor->kind->gait.run_speed);
}

bool do_charge(Actor *actor)
{
    actor->intent->attack = has_target(actor) && GET(actor->world, Swing, actor->entity)->started <
                                                     actor->machine->entered;
    return actor->intent->going == GOING_TO;
}
