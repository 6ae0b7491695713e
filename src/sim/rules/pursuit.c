#include "sim/rules/pursuit.h"

#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/player.h"
#include "sim/query/senses.h"
#include "sim/query/swing.h"
#include "sim/rules/flight.h"

// The least slack between the edge that starts something and the edge that stops it, so that a
// target who sways on the spot never flips a state, whatever the margins are set to.
#define LEAST_SLACK 0.25f

// Nor does one who darts in and out of reach.
#define LEAST_BOUT 0.5f

// A target that it gave up on is worth another try after moving this far.
#define FRESH_HOPE_DISTANCE 2.0f
#define STIR_DISTANCE 0.05f

bool is_provoked(const Actor *actor)
{
    return seconds_since(actor->world, actor->health->struck_at) < actor->kind->memory;
}

static Limit give_up_range(const Actor *actor)
{
    return (Limit){senses_range(actor->world, actor->kind).value +
                       max_float(actor->kind->give_up_margin, LEAST_SLACK),
                   KEY(aggro_range), KEY(give_up_margin)};
}

Percept pursuit_track(const Actor *actor)
{
    const float tracking = is_provoked(actor) ? INFINITY : give_up_range(actor).value;
    return senses_examine(actor, actor->mind->target, senses_range(actor->world, actor->kind),
                          tracking);
}

static bool is_peaceful(const Actor *actor)
{
    return config_world(actor->world->config)->peaceful;
}

// Or whatever waits where a player wakes would kill them again and again.
static bool is_fair_game(const World *world, Entity other)
{
    const Player *player = FIND(world, Player, other);
    return !player || world->tick >= player->spared_until;
}

// Whether there is a place, on its side of every obstacle, from which it could strike.
static bool could_reach(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    const Kind *kind = actor->kind;
    const NavMap *map = actor_map(actor);
    const Vec2 target = flat(position_of(world, other));
    Vec2 nearest = actor_place(actor);
    Cell start;
    if (nav_start(world->nav, map, nearest, &start)) {
        const Cell approach = nav_approach(map, start, target);
        if (cell_equal(approach, grid_cell_at(&map->grid, target)))
            return true;
        nearest = grid_point(&map->grid, approach);
    }
    const float last_steps = 3;
    nearest = collide_slide(world->terrain, creature_footprint(kind->radius, kind->swims), nearest,
                            vec2_limit(vec2_sub(target, nearest), last_steps));
    const vec3s stance = at_height(nearest, resting_height(world->terrain, kind, nearest));
    return gap_from(world, actor->entity, stance, other) <= kind->attack_range &&
           blow_is_clear_from(world, actor->entity, stance, other);
}

// A player needs only to stir to where it can get at them, or to be within its reach as it is.
static bool is_worth_another_try(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    const vec3s stance = actor->body->position;
    const float moved = glms_vec3_distance(position_of(world, other), actor->mind->last_known);
    if (moved > FRESH_HOPE_DISTANCE || !is_player(world, other))
        return moved > FRESH_HOPE_DISTANCE;
    if (gap_from(world, actor->entity, stance, other) <= actor->kind->attack_range &&
        blow_is_clear_from(world, actor->entity, stance, other))
        return true;
    return moved > STIR_DISTANCE && could_reach(actor, other);
}

Verdict notices_target(const Actor *actor)
{
    const Entity other = actor->percept.who;
    const Verdict noticed =
        provided(actor->percept.noticed, verdict(RULE_HOSTILE, !is_peaceful(actor)));
    if (!noticed.holds)
        return noticed;
    if (!is_fair_game(actor->world, other))
        return verdict(RULE_FAIR_GAME, false);
    const bool gave_up = actor->mind->gave_up_at > actor->world->changed_at;
    return provided(noticed, verdict(RULE_HOPEFUL, !gave_up || is_worth_another_try(actor, other)));
}

static bool has_target(const Actor *actor)
{
    return is_alive(actor->world, actor->mind->target);
}

static float gap_to_target(const Actor *actor)
{
    return gap_from(actor->world, actor->entity, actor->body->position, actor->mind->target);
}

static bool blow_is_clear(const Actor *actor)
{
    return blow_is_clear_from(actor->world, actor->entity, actor->body->position,
                              actor->mind->target);
}

Verdict target_in_reach(const Actor *actor)
{
    const float touching = 0.02f; // bodies stop a hair apart, so a range of 0 must allow for it
    if (!has_target(actor))
        return verdict(RULE_HAS_TARGET, false);
    const float gap = gap_to_target(actor);
    const Verdict near =
        within(RULE_IN_REACH, gap < touching ? 0 : gap, LIMIT(actor->kind, attack_range));
    return near.holds ? provided(near, verdict(RULE_IN_SIGHT, blow_is_clear(actor))) : near;
}

// It finishes the swing that it has begun. One that follows through for longer than its cooldown
// would never be free, so a swing is over at the latest when the next is due.
static Verdict swing_is_over(const Actor *actor)
{
    const Kind *kind = actor->kind;
    const Swing *swing = GET(actor->world, Swing, actor->entity);
    const float length = min_float(windup_of(kind) + kind->recovery_time, kind->attack_cooldown);
    return verdict(RULE_SWING_OVER, !swing->pending &&
                                        seconds_since(actor->world, swing->started) >= length &&
                                        seconds_in_state(actor) >= LEAST_BOUT);
}

Verdict fight_is_over(const Actor *actor)
{
    if (has_target(actor) && is_peaceful(actor) && !is_provoked(actor))
        return verdict(RULE_PEACEFUL, true);
    return verdict(RULE_TARGET_GONE, !has_target(actor));
}

Verdict target_left_reach(const Actor *actor)
{
    Verdict left = fight_is_over(actor);
    if (!left.holds)
        left = beyond(RULE_LEFT_REACH, gap_to_target(actor),
                      LIMIT_PLUS(actor->kind, attack_range, attack_margin));
    if (!left.holds && !blow_is_clear(actor))
        left = verdict(RULE_BLOW_BLOCKED, true);
    return provided(left, swing_is_over(actor));
}

Verdict target_got_away(const Actor *actor)
{
    const Verdict forgiven =
        reached(RULE_FORGIVEN, seconds_since(actor->world, actor->health->struck_at),
                LIMIT(actor->kind, memory));
    Verdict far = beyond(RULE_TOO_FAR, actor->percept.distance, give_up_range(actor));
    // A chase that has only just begun is not dropped for a step, such as its own round a corner.
    const float step = max_float(2, actor->intent->speed * seconds_in_state(actor));
    if (seconds_in_state(actor) < LEAST_BOUT &&
        far.reason.measured < senses_range(actor->world, actor->kind).value + step)
        far.holds = false;
    return provided(far, forgiven);
}

Verdict lost_target(const Actor *actor)
{
    return beyond(RULE_UNSEEN, seconds_since(actor->world, actor->mind->sensed_at),
                  LIMIT(actor->kind, memory));
}

Verdict target_unreachable(const Actor *actor)
{
    const Tick since = actor->mind->thwarted_since;
    return beyond(RULE_UNREACHABLE, since == NEVER ? 0 : seconds_since(actor->world, since),
                  LIMIT(actor->kind, memory));
}

Verdict beyond_tether(const Actor *actor, Tether tether)
{
    return reached(RULE_LEASH, glms_vec3_distance(actor->body->position, tether.anchor),
                   tether.length);
}

Verdict well_within_tether(const Actor *actor, Tether tether, vec3s position)
{
    const float slack = min_float(4 * LEAST_SLACK, tether.length.value / 8);
    const float furthest = max_float(glms_vec3_distance(position, tether.anchor),
                                     glms_vec3_distance(actor->body->position, tether.anchor));
    return within(RULE_TARGET_IN_LEASH, furthest + slack, tether.length);
}

void pursuit_begin(Actor *actor)
{
    Mind *mind = actor->mind;
    mind->planned_at = NEVER;
    mind->thwarted_since = NEVER;
    mind->gave_up_at = NEVER;
    if (has_target(actor) || !is_alive(actor->world, actor->percept.who) ||
        !is_fair_game(actor->world, actor->percept.who))
        return;
    mind->target = actor->percept.who;
    mind->last_known = position_of(actor->world, mind->target);
    mind->sensed_at = actor->world->tick;
}

static void withdraw(Actor *actor)
{
    const World *world = actor->world;
    const Vec2 striker = flat(position_of(world, actor->mind->target));
    const float safe = 1.5f + actor->kind->radius +
                       config_kind(world->config, tool_in_hand(world, actor->mind->target))->reach;
    const float short_by = safe - vec2_distance(striker, actor_place(actor));
    if (short_by <= 0)
        actor_face(actor, striker);
    else if (actor->intent->going != GOING_TO || vec2_distance(actor->intent->aim, striker) < safe)
        actor_go_to(actor, flight_refuge(actor, striker, short_by + 2), actor->kind->run_speed);
    actor->mind->planned_at = world->tick;
}

// Under a player who flies out of reach it waits, or several would run rings round the one spot.
static bool is_under_flier(const Actor *actor)
{
    const float near = 2;
    const Entity target = actor->mind->target;
    const Player *player = FIND(actor->world, Player, target);
    if (!player || !player->noclip)
        return false;
    const vec3s above = position_of(actor->world, target);
    return above.y - actor->body->position.y > actor->kind->height + actor->kind->attack_range &&
           vec2_distance(flat(above), actor_place(actor)) < near;
}

void pursuit_close_in(Actor *actor, float speed)
{
    Mind *mind = actor->mind;
    if (!has_target(actor))
        return;
    if (mind->thwarted_since != NEVER)
        pursuit_heal(actor);
    if (actor->intent->going == GOING_TO)
        actor->intent->speed = speed;
    if (seconds_since(actor->world, mind->planned_at) < actor->kind->repath_interval)
        return;

    const bool stuck_short =
        actor->intent->going == GOING_TO && actor->route->arrived && actor->route->ends_short &&
        vec2_distance(actor->intent->aim, flat(position_of(actor->world, mind->target))) < 1;
    if (!stuck_short && could_reach(actor, actor->mind->target))
        mind->thwarted_since = NEVER;
    else if (mind->thwarted_since == NEVER)
        mind->thwarted_since = actor->world->tick;

    if (mind->thwarted_since != NEVER && is_provoked(actor) &&
        is_player(actor->world, mind->target))
        withdraw(actor);
    else if (is_under_flier(actor))
        actor_face(actor, flat(mind->last_known));
    else if (stuck_short)
        mind->planned_at = actor->world->tick;
    else
        actor_go_to(actor, flat(mind->last_known), speed);
}

void pursuit_attack(Actor *actor)
{
    if (!has_target(actor)) {
        actor_stand(actor, actor->body->yaw);
        return;
    }
    actor->mind->last_known = position_of(actor->world, actor->mind->target);
    actor->mind->sensed_at = actor->world->tick;
    actor_face(actor, flat(actor->mind->last_known));
    actor->intent->attack = !fight_is_over(actor).holds;
}

void pursuit_end(Actor *actor)
{
    Mind *mind = actor->mind;
    const RuleId why = GET(actor->world, History, actor->entity)->decisions[0].reason.rule;
    if (has_target(actor) &&
        (why == RULE_UNREACHABLE || why == RULE_LEASH || !is_player(actor->world, mind->target))) {
        mind->gave_up_at = actor->world->tick;
        mind->last_known = position_of(actor->world, mind->target);
    }
    mind->target = NOBODY;
    mind->planned_at = NEVER;
    mind->thwarted_since = NEVER;
}

void pursuit_heal(Actor *actor)
{
    actor->health->wounds =
        max_float(0, actor->health->wounds - actor->kind->heal_rate * seconds_in(THINK_INTERVAL));
}

bool pursuit_can_throw(const World *world, Entity creature, Entity target)
{
    const float range = kind_of(world, creature)->throw_range;
    return range > 0 && is_alive(world, target) &&
           distance_between(world, creature, target) <= range &&
           blow_is_clear_from(world, creature, position_of(world, creature), target);
}
