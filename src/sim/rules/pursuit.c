#include "sim/rules/pursuit.h"

#include "sim/change/alarm.h"
#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/query/player.h"
#include "sim/query/relations.h"
#include "sim/query/senses.h"
#include "sim/query/swing.h"
#include "sim/rules/escape.h"
#include "sim/rules/smash.h"
#include "sim/rules/squeezing.h"
#include "sim/rules/thinking.h"
#include "sim/rules/words.h"

// The least slack between the edge that starts something and the edge that stops it, so that a
// target who sways on the spot never flips a state, whatever the margins are set to.
#define LEAST_SLACK 0.25f

static Limit with_margin(const Actor *actor, Limit range)
{
    range.value += max_float(actor->kind->pursuit.give_up_margin, LEAST_SLACK);
    return range;
}

static Limit give_up_range(const Actor *actor)
{
    return with_margin(actor, senses_aggro_range(actor->world, actor->kind));
}

float pursuit_give_up_range(const Actor *actor)
{
    return give_up_range(actor).value;
}

static Limit battle_range(const Actor *actor)
{
    return with_margin(actor, LIMIT(actor->kind, relations.battle_range));
}

// One whose brain cannot lose a target always knows where it is.
Percept pursuit_track(const Actor *actor)
{
    const Entity target = actor->mind->target;
    if (!kind_can(actor->kind, TRAIT_TRACKS) && has_target(actor))
        return (Percept){.who = target, .sensed = true};
    if (has_target(actor) && owes_battle(actor, target))
        return (Percept){.who = target,
                         .distance = distance_between(actor->world, actor->entity, target),
                         .sensed = true};
    float tracking = is_provoked(actor) ? INFINITY : give_up_range(actor).value;
    if (is_in_battle(actor, target))
        tracking = max_float(tracking, battle_range(actor).value);
    return senses_examine(actor, target, senses_aggro_range(actor->world, actor->kind), tracking);
}

void pursuit_take_target(Actor *actor, Entity target)
{
    Mind *mind = actor->mind;
    const bool is_new = mind->target.id != target.id;
    mind_take_target(actor->world, mind, target);
    if (!is_new || !(actor->node->traits & TRAIT_FIGHTS))
        return;
    mind->planned_at = mind->thwarted_since = NEVER;
    actor->tracked = pursuit_track(actor);
}

bool pursuit_can_strike_from(const Actor *actor, vec3s stance, Entity other)
{
    const World *world = actor->world;
    return gap_from(world, actor->entity, stance, other) <= actor->kind->weapon.attack_range &&
           blow_is_clear_from(world, actor->entity, stance, other);
}

// On a building, or under a ground floor, and not just in mid jump.
static bool is_upstairs(const World *world, Entity other)
{
    return terrain_flags(world->terrain, cell_at(flat(position_of(world, other)))) & CELL_BUILT &&
           fabsf(height_over_ground(world, other)) > LEVEL_HEIGHT / 2;
}

bool pursuit_could_reach(const Actor *actor, Entity other)
{
    const World *world = actor->world;
    const Kind *kind = actor->kind;
    const NavMap *map = actor_map(actor);
    const Vec2 target = flat(position_of(world, other));
    Vec2 nearest = actor_place(actor);
    Cell start;
    if (nav_start(world->nav, map, nearest, &start)) {
        const Cell approach = nav_approach(map, start, target);
        if (cell_equal(approach, grid_cell_at(&map->grid, target)) && !is_upstairs(world, other))
            return true;
        nearest = grid_point(&map->grid, approach);
    }
    const float last_steps = 3;
    nearest = collide_slide(world->terrain, creature_footprint(kind->radius, kind->gait.swims),
                            nearest, vec2_limit(vec2_sub(target, nearest), last_steps));
    const vec3s stance = at_height(nearest, resting_height(world->terrain, kind, nearest));
    return pursuit_can_strike_from(actor, stance, other);
}

bool pursuit_has_way_to(const Actor *actor, Entity other)
{
    const Nav *nav = actor->world->nav;
    const NavMap *map = actor_map(actor);
    const float radius = actor->kind->radius;
    Cell start;
    Cell end;
    return !is_upstairs(actor->world, other) &&
           nav_start_wedged(nav, map, actor_place(actor), radius, &start) &&
           nav_start_wedged(nav, map, flat(position_of(actor->world, other)), radius, &end) &&
           nav_region(map, start) == nav_region(map, end);
}

Verdict test_target_gone(Actor *actor)
{
    const bool made_peace =
        has_target(actor) && config_world(actor->world->config)->peaceful && !is_provoked(actor);
    return about_target(actor, made_peace ? verdict(RULE_PEACEFUL, true)
                                          : verdict(RULE_TARGET_GONE, !has_target(actor)));
}

Verdict test_made_kill(Actor *actor)
{
    return about_target(actor, verdict(RULE_MADE_KILL, has_killed_target(actor)));
}

Verdict test_got_away(Actor *actor)
{
    const Verdict forgiven =
        reached(RULE_FORGIVEN, seconds_since_provoked(actor), LIMIT(actor->kind, pursuit.memory));
    if (!has_target(actor))
        return verdict(RULE_NO_TARGET, true);
    Verdict far = beyond(RULE_TOO_FAR, actor->tracked.distance, give_up_range(actor));
    // One that can bring a tower down does not mind how tall it is.
    if (far.holds && actor->kind->pursuit.smash_damage > 0 &&
        smash_prop_of(actor->world, actor->mind->target).id)
        far = beyond(RULE_TOO_FAR, vec2_distance(actor_place(actor), target_place(actor)),
                     give_up_range(actor));
    // A chase that has only just begun is not dropped for a step, such as its own round a corner.
    const float step = max_float(2, actor->intent->speed * seconds_in_state(actor));
    if (seconds_in_state(actor) < LEAST_BOUT &&
        far.measured < senses_aggro_range(actor->world, actor->kind).value + step)
        far.holds = false;
    if (far.holds && owes_battle(actor, actor->mind->target))
        far = verdict(RULE_LEFT_BATTLE, false);
    else if (far.holds && is_in_battle(actor, actor->mind->target))
        far = beyond(RULE_LEFT_BATTLE, actor->tracked.distance, battle_range(actor));
    return about_target(actor, provided(far, forgiven));
}

Verdict test_lost_target(Actor *actor)
{
    return about_target(actor,
                        beyond(RULE_UNSEEN, seconds_since(actor->world, actor->mind->sensed_at),
                               LIMIT(actor->kind, pursuit.memory)));
}

Verdict test_unreachable(Actor *actor)
{
    const Tick since = actor->mind->thwarted_since;
    return about_target(actor, beyond(RULE_UNREACHABLE,
                                      since == NEVER ? 0 : seconds_since(actor->world, since),
                                      LIMIT(actor->kind, pursuit.memory)));
}

// From its middle.
static float reach_of(const World *world, Entity striker)
{
    const Kind *kind = kind_of(world, striker);
    return is_player(world, striker)
               ? config_kind(world->config, tool_in_hand(world, striker))->weapon.reach
               : kind->radius + max_float(kind->weapon.attack_range, kind->pursuit.throw_range);
}

static void withdraw(Actor *actor)
{
    const World *world = actor->world;
    const Vec2 striker = target_place(actor);
    const float safe = 1.5f + actor->kind->radius + reach_of(world, actor->mind->target);
    const float short_by = safe - vec2_distance(striker, actor_place(actor));
    if (short_by <= 0)
        actor_face(actor, striker);
    else if (actor->intent->going != GOING_TO || vec2_distance(actor->intent->aim, striker) < safe)
        actor_go_to(actor, escape_find_refuge(actor, striker, short_by + 2),
                    actor->kind->gait.run_speed);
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
    return above.y - actor->body->position.y >
               actor->kind->height + actor->kind->weapon.attack_range &&
           vec2_distance(flat(above), actor_place(actor)) < near;
}

// Where it last sensed its target there may be less room than it needs, as beside a trunk.
static bool is_at_end_of_trail(const Actor *actor)
{
    return !actor->tracked.sensed && actor->route->stalled > 0 &&
           vec2_distance(flat(actor->mind->last_known), actor_place(actor)) < actor->kind->radius;
}

static void close_in(Actor *actor, float speed)
{
    Mind *mind = actor->mind;
    // So that a player gains nothing from a perch. In a war it would only keep the end off.
    if (mind->thwarted_since != NEVER && !is_at_war_with(actor->world, actor->entity, mind->target))
        mend(actor, actor->entity, THINK_INTERVAL);
    if (actor->intent->going == GOING_TO)
        actor->intent->speed = speed;
    if (seconds_since_planning(actor) < actor->kind->pursuit.repath_interval)
        return;

    const bool stuck_short = actor->intent->going == GOING_TO && actor->route->arrived &&
                             actor->route->ends_short &&
                             vec2_distance(actor->intent->aim, target_place(actor)) < 1;
    // One that shoots has hope until it is as near as it can get.
    if (!stuck_short &&
        (kind_can(actor->kind, TRAIT_SHOOTS) || pursuit_could_reach(actor, actor->mind->target)))
        mind->thwarted_since = NEVER;
    else if (mind->thwarted_since == NEVER)
        mind->thwarted_since = actor->world->tick;

    if (mind->thwarted_since != NEVER &&
        seconds_since(actor->world, actor->health->struck_at) < actor->kind->pursuit.memory)
        withdraw(actor);
    else if (is_under_flier(actor) || is_at_end_of_trail(actor))
        actor_face(actor, flat(mind->last_known));
    else if (stuck_short)
        mind->planned_at = actor->world->tick;
    else
        actor_go_to(actor, flat(mind->last_known), speed);
}

bool pursuit_can_throw(const World *world, Entity creature, Entity target)
{
    const float range = kind_of(world, creature)->pursuit.throw_range;
    return range > 0 && is_alive(world, target) &&
           distance_between(world, creature, target) <= range &&
           blow_is_clear_from(world, creature, position_of(world, creature), target);
}

// A mound or a ditch is no refuge from one that throws, and it does not give up while it can.
static void throw_if_thwarted(Actor *actor)
{
    const bool throws = actor->mind->thwarted_since != NEVER &&
                        pursuit_can_throw(actor->world, actor->entity, actor->mind->target);
    if (throws) {
        actor_face(actor, flat(actor->mind->last_known));
        actor->mind->thwarted_since = actor->world->tick;
    }
    actor->intent->attack = throws;
}

void pursuit_chase(Actor *actor, float speed)
{
    if (seconds_in_state(actor) < actor->kind->pursuit.wake_time &&
        previous_traits(actor->world, actor->entity) & TRAIT_SLEEPS) {
        actor_face(actor, flat(actor->mind->last_known));
    } else if (!smash_through(actor, speed)) {
        close_in(actor, speed);
        throw_if_thwarted(actor);
        actor->intent->insists = actor->intent->going == GOING_TO && should_squeeze_past(actor);
    }
}

void begin_chase(Actor *actor)
{
    Mind *mind = actor->mind;
    mind->planned_at = mind->thwarted_since = mind->gave_up_at = NEVER;
    if (!(previous_traits(actor->world, actor->entity) & TRAIT_FIGHTS))
        mind->sprint_since = NEVER;
}

Verdict busy_with_target(Actor *actor)
{
    return verdict(RULE_NO_TARGET, has_target(actor));
}

Verdict busy_chase(Actor *actor)
{
    return has_target(actor) && smash_can_reach(actor->world, actor->entity, actor->mind->obstacle)
               ? verdict(RULE_WALLED_OFF, true)
               : busy_with_target(actor);
}

bool do_chase(Actor *actor)
{
    const Kind *kind = actor->kind;
    if (!has_target(actor))
        return false;
    pursuit_chase(actor, kind->pursuit.hurries || is_provoked(actor) ? kind->gait.run_speed
                                                                     : kind->gait.walk_speed);
    return true;
}

void end_chase(Actor *actor)
{
    if (actor->mind->obstacle.id || actor->mind->thwarted_since != NEVER)
        GET(actor->world, Swing, actor->entity)->pending = false;
    actor->mind->obstacle = NOBODY;
}

// One that has only just arrived has nothing to forget but what it was brought for.
void effect_forget(Actor *actor, const Effect *effect)
{
    (void)effect;
    Mind *mind = actor->mind;
    const RuleId why = actor->reason->rule;
    if (why == RULE_BORN)
        return;
    if (has_target(actor) && (why == RULE_UNREACHABLE || why == RULE_LEASH ||
                              is_prey_of(actor->world, actor->entity, mind->target))) {
        mind->gave_up_at = actor->world->tick;
        mind->last_known = position_of(actor->world, mind->target);
    }
    mind->target = NOBODY;
    mind->planned_at = mind->thwarted_since = mind->alarmed_at = NEVER;
}
