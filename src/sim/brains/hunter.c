// A strong animal: it stalks and runs down a player or a weak animal, and rests after a kill. One
// that swims keeps to its water: the tiger and the crocodile.
#include "sim/brains/brains.h"
#include "sim/change/death.h"
#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/influence.h"
#include "sim/query/senses.h"
#include "sim/query/swing.h"
#include "sim/rules/pastimes.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

#define FIRE_SLACK 1.3f // it starts a chase only this much further from a flame than it ends one
#define LUNGE_TIME 0.2f
#define COLLECTING_TIME 0.55f
#define WATER_SEARCH_RADIUS 32.0f

// Shares of attack_range: its jaws reach further than its body, so a lunge stops short, and between
// lunges it backs off.
#define LUNGE_STOP 0.55f
#define POISE 0.8f

static bool is_hungry(const Actor *hunter)
{
    return seconds_since(hunter->world, hunter->mind->fed_at) >= hunter->kind->hunt_interval &&
           seconds_since(hunter->world, hunter->mind->gave_up_at) >= hunter->kind->run_time &&
           hunter->machine->state != STATE_REST;
}

static bool hunts_player(const Actor *hunter)
{
    return is_player(hunter->world, hunter->mind->target);
}

static bool in_deep_water(const Actor *hunter)
{
    return terrain_flags(hunter->world->terrain, cell_at(actor_place(hunter))) & CELL_DEEP;
}

static bool is_ashore(const Actor *hunter)
{
    return !vec2_is_zero(hunter->mind->water) && !in_deep_water(hunter);
}

static Tether water_tether(const Actor *hunter)
{
    return (Tether){at_height(hunter->mind->water, hunter->world->terrain->water_level),
                    LIMIT(hunter->kind, inland_range)};
}

static void note_water(Actor *hunter)
{
    if (!hunter->kind->swims)
        hunter->mind->water = (Vec2){0, 0};
    else if (in_deep_water(hunter))
        hunter->mind->water = cell_centre(cell_at(actor_place(hunter)));
}

static void look_for_water(Actor *hunter)
{
    if (!hunter->kind->swims || in_deep_water(hunter))
        return;
    const Area near = area_around(actor_place(hunter), WATER_SEARCH_RADIUS);
    float nearest = WATER_SEARCH_RADIUS;
    AREA_EACH (cell, near)
        if (terrain_flags(hunter->world->terrain, cell) & CELL_DEEP &&
            vec2_distance(cell_centre(cell), actor_place(hunter)) < nearest) {
            nearest = vec2_distance(cell_centre(cell), actor_place(hunter));
            hunter->mind->water = cell_centre(cell);
        }
}

static Verdict too_far_inland(const Actor *hunter)
{
    if (!is_ashore(hunter) || is_provoked(hunter))
        return verdict(RULE_LEASH, false);
    return beyond_tether(hunter, water_tether(hunter));
}

// From the nearer of itself and another to a flame, in multiples of that flame's reach.
static float clearance_from_fire(const Actor *hunter, Entity other)
{
    float own = 1e6f;
    float theirs = own;
    if (hunter->kind->fire_fear > 0 && !is_provoked(hunter)) {
        nearest_flame(hunter->world, hunter->body->position, &own);
        if (is_alive(hunter->world, other))
            nearest_flame(hunter->world, position_of(hunter->world, other), &theirs);
    }
    return min_float(own, theirs);
}

static Verdict fears_fire(const Actor *hunter)
{
    const float clearance = clearance_from_fire(hunter, hunter->mind->target);
    return clearance < 1e6f ? within(RULE_FIRE, clearance, LIMIT(hunter->kind, fire_fear))
                            : verdict(RULE_FIRE, false);
}

static Verdict notices_quarry(const Actor *hunter)
{
    // In a field of quick prey it would otherwise take up and drop a chase at every thought.
    const bool just_gave_up =
        GET(hunter->world, History, hunter->entity)->decisions[0].reason.rule == RULE_TOO_FAR &&
        seconds_in_state(hunter) < COLLECTING_TIME;
    const Verdict noticed =
        provided(notices_target(hunter), verdict(RULE_COLLECTED, !just_gave_up));
    if (!noticed.holds)
        return noticed;
    const Verdict clear =
        beyond(RULE_NO_FIRE, clearance_from_fire(hunter, hunter->percept.who) / FIRE_SLACK,
               LIMIT(hunter->kind, fire_fear));
    if (!clear.holds || !is_ashore(hunter))
        return provided(noticed, clear);
    return provided(noticed, well_within_tether(hunter, water_tether(hunter),
                                                position_of(hunter->world, hunter->percept.who)));
}

static Percept perceive(const Actor *hunter)
{
    const StateId state = hunter->machine->state;
    if (state == STATE_CHASE || state == STATE_ATTACK)
        return pursuit_track(hunter);
    return senses_scan(
        hunter, senses_choose_player(hunter, senses_examine_in_range, notices_quarry),
        is_hungry(hunter) ? &hunter->world->prey : NULL, senses_range(hunter->world, hunter->kind));
}

static Verdict made_kill(const Actor *hunter)
{
    const World *world = hunter->world;
    const Health *victim = FIND(world, Health, hunter->mind->target);
    return verdict(RULE_MADE_KILL,
                   victim && victim->died_at != NEVER && victim->striker.id == hunter->entity.id);
}

static bool is_sprinting(const Actor *hunter)
{
    return hunter->mind->phase_at != NEVER;
}

static Verdict is_winded(const Actor *hunter)
{
    const bool tires = is_sprinting(hunter) && !hunts_player(hunter);
    return beyond(RULE_WINDED, tires ? seconds_since(hunter->world, hunter->mind->phase_at) : 0,
                  LIMIT(hunter->kind, run_time));
}

static Verdict has_rested(const Actor *hunter)
{
    return reached(RULE_TIME_UP, seconds_in_state(hunter), LIMIT(hunter->kind, rest_time));
}

static Verdict is_back(const Actor *hunter)
{
    const float patience = 2;
    return verdict(RULE_HOME, !is_ashore(hunter) || actor_has_stopped(hunter, patience));
}

static void at_ease_enter(Actor *hunter)
{
    GET(hunter->world, Swing, hunter->entity)->pending = false;
    pursuit_end(hunter);
    look_for_water(hunter);
    hunter->mind->phase_at = NEVER;
}

static void at_ease_update(Actor *hunter)
{
    note_water(hunter);
    pursuit_heal(hunter);
}

// The stalk ends when it is close, is found out, or runs out of patience.
static bool should_sprint(const Actor *hunter)
{
    const World *world = hunter->world;
    const Entity target = hunter->mind->target;
    if (!is_alive(world, target))
        return false;
    const StateId doing = GET(world, Machine, target)->state;
    return distance_between(world, hunter->entity, target) <= hunter->kind->sprint_range ||
           is_provoked(hunter) || doing == STATE_FLEE || doing == STATE_GROUND_RUN ||
           seconds_in_state(hunter) >= hunter->kind->run_time;
}

static float gap_to_quarry(const Actor *hunter)
{
    return gap_from(hunter->world, hunter->entity, hunter->body->position, hunter->mind->target);
}

static void chase_update(Actor *hunter)
{
    note_water(hunter);
    if (!is_sprinting(hunter) && should_sprint(hunter))
        hunter->mind->phase_at = hunter->world->tick;
    // At a sprint it would overrun a stale destination, and stop dead there.
    if (hunter->intent->going == GOING_TO && hunter->percept.sensed &&
        hunter->route->next == hunter->route->count && !hunter->route->ends_short &&
        hunter->mind->thwarted_since == NEVER &&
        vec2_distance(hunter->intent->aim, actor_place(hunter)) <
            hunter->kind->run_speed * seconds_in(THINK_INTERVAL))
        hunter->mind->planned_at = NEVER;
    pursuit_close_in(hunter,
                     is_sprinting(hunter) ? hunter->kind->run_speed : hunter->kind->stalk_speed);
    // It pulls up at the edge of its reach, where a player can see all of it.
    if (hunts_player(hunter) &&
        gap_to_quarry(hunter) <
            hunter->kind->attack_range + hunter->intent->speed * seconds_in(THINK_INTERVAL))
        think_within(hunter, 1);
}

// Prey is pulled down on the run. The player gets a crouch to read, and a lunge that cannot turn.
static void attack_update(Actor *hunter)
{
    const Kind *kind = hunter->kind;
    const Swing *swing = GET(hunter->world, Swing, hunter->entity);
    note_water(hunter);
    pursuit_attack(hunter);
    if (!hunter->intent->attack)
        return;
    const float until_blow = windup_of(kind) - seconds_since(hunter->world, swing->started);
    if (!hunts_player(hunter)) {
        const bool running = GET(hunter->world, Machine, hunter->mind->target)->state == STATE_FLEE;
        if (running && (swing->pending || until_blow < windup_of(kind) - kind->attack_cooldown))
            actor_go_along(hunter, yaw_direction(hunter->intent->yaw), kind->run_speed,
                           hunter->intent->yaw);
    } else if (swing->pending && until_blow <= LUNGE_TIME) {
        const float speed =
            gap_to_quarry(hunter) > kind->attack_range * LUNGE_STOP ? kind->lunge_speed : 0;
        actor_go_along(hunter, yaw_direction(hunter->body->yaw), speed, hunter->body->yaw);
        think_within(hunter, 1);
    } else if (!swing->pending && gap_to_quarry(hunter) < kind->attack_range * POISE) {
        actor_go_along(hunter, yaw_direction(hunter->intent->yaw + 180), kind->walk_speed,
                       hunter->intent->yaw);
    }
    hunter->intent->attack = true;
}

static void rest_enter(Actor *hunter)
{
    at_ease_enter(hunter);
    hunter->mind->fed_at = hunter->world->tick;
    actor_stand(hunter, hunter->body->yaw);
}

static void return_enter(Actor *hunter)
{
    at_ease_enter(hunter);
    actor_stand(hunter, hunter->body->yaw);
    actor_go_to(hunter, hunter->mind->water, hunter->kind->walk_speed);
}

static StateId give_up(Actor *hunter)
{
    return is_ashore(hunter) ? STATE_RETURN : STATE_WAIT;
}

#define ROUSED                                                                                     \
    {.to = STATE_CHASE, .rule = was_struck},                                                       \
    {                                                                                              \
        .to = STATE_CHASE, .rule = notices_quarry                                                  \
    }
#define GIVES_UP(why)                                                                              \
    {                                                                                              \
        .to = STATE_WAIT, .rule = (why), .choose = give_up, .or_to = STATE_RETURN                  \
    }

// clang-format off
const Brain hunter_brain = {perceive, {STATE_WAIT, {
    [STATE_AT_EASE] = {
        .enter = at_ease_enter, .update = at_ease_update,
        EXITS(ROUSED, {.to = STATE_WALK, .rule = fears_fire}, NEXT_PASTIME)},
    PASTIME_STATES,
    [STATE_CHASE] = {
        .enter = pursuit_begin, .update = chase_update,
        EXITS({.to = STATE_REST, .rule = made_kill},
              GIVES_UP(fight_is_over),
              GIVES_UP(fears_fire),
              {.to = STATE_ATTACK, .rule = target_in_reach},
              GIVES_UP(too_far_inland),
              GIVES_UP(target_got_away),
              GIVES_UP(lost_target),
              GIVES_UP(target_unreachable),
              GIVES_UP(is_winded))},
    [STATE_ATTACK] = {
        .update = attack_update,
        EXITS({.to = STATE_REST, .rule = made_kill},
              GIVES_UP(fears_fire),
              {.to = STATE_CHASE, .rule = target_left_reach})},
    [STATE_REST] = {
        .enter = rest_enter, .update = at_ease_update,
        EXITS(ROUSED, GIVES_UP(has_rested))},
    [STATE_RETURN] = {
        .enter = return_enter, .update = at_ease_update,
        EXITS(ROUSED, {.to = STATE_WAIT, .rule = is_back})},
    [STATE_DEAD] = {.enter = death_enter, .update = death_update},
}}};
// clang-format on
