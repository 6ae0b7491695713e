#include "sim/rules/territory.h"

#include "sim/change/intent.h"
#include "sim/query/influence.h"
#include "sim/query/minds.h"
#include "sim/rules/thinking.h"
#include "sim/rules/words.h"

#define LAST_STRETCH 6.0f
#define FIRE_SLACK 1.3f // it starts a chase only this much further from a flame than it ends one
#define NO_FLAME 1e6f
#define WATER_SEARCH_RADIUS 32.0f

// How far it may stray from a point.
typedef struct Tether {
    vec3s anchor;
    Limit length;
} Tether;

static Verdict beyond_tether(const Actor *actor, Tether tether)
{
    return reached(RULE_LEASH, glms_vec3_distance(actor->body->position, tether.anchor),
                   tether.length);
}

// True if it could fight someone at `position` without straining at the tether.
static Verdict well_within_tether(const Actor *actor, Tether tether, vec3s position)
{
    const float slack = min_float(1, tether.length.value / 8);
    const float furthest = max_float(glms_vec3_distance(position, tether.anchor),
                                     glms_vec3_distance(actor->body->position, tether.anchor));
    return within(RULE_TARGET_IN_LEASH, furthest + slack, tether.length);
}

static Tether leash(const Actor *actor)
{
    return (Tether){GET(actor->world, Home, actor->entity)->position,
                    LIMIT_PLUS(actor->kind, senses.aggro_range, pursuit.leash_margin)};
}

Verdict test_beyond_leash(Actor *actor)
{
    return is_in_battle(actor, actor->mind->target) ? verdict(RULE_BATTLE, false)
                                                    : beyond_tether(actor, leash(actor));
}

Verdict test_within_leash(Actor *actor)
{
    if (is_in_battle(actor, actor->mind->target))
        return about_target(actor, verdict(RULE_BATTLE, true));
    return about_target(actor, well_within_tether(actor, leash(actor),
                                                  has_target(actor) ? actor->mind->last_known
                                                                    : actor->body->position));
}

static float distance_from_home(const Actor *actor)
{
    return vec2_distance(actor_place(actor), home_place(actor));
}

Verdict test_at_home(Actor *actor)
{
    return within(RULE_HOME, distance_from_home(actor), LIMIT(actor->kind, pursuit.home_tolerance));
}

// Among the sleepers of a horde it can edge about for ever, so the last few metres have a time
// limit.
Verdict test_home_blocked(Actor *actor)
{
    const float patience = 3;
    const float ample =
        3 * (LAST_STRETCH + patience) / max_float(actor->kind->gait.walk_speed, 0.01f) +
        720 / max_float(actor->kind->gait.turn_speed, 1);
    return verdict(RULE_HOME_BLOCKED, actor_has_stopped(actor, patience) ||
                                          seconds_since(actor->world, actor->mind->far_at) > ample);
}

// It forgets any route that it had.
static void set_out_for(Actor *actor, Vec2 place)
{
    actor_halt(actor);
    actor_go_to(actor, place, actor->kind->gait.walk_speed);
    actor->intent->insists = true;
}

static bool is_bound_for(const Actor *actor, Vec2 place)
{
    return actor->intent->going == GOING_TO && vec2_is_zero(vec2_sub(actor->intent->aim, place));
}

void begin_go_home(Actor *actor)
{
    actor->mind->far_at = actor->world->tick;
    set_out_for(actor, home_place(actor));
}

bool do_go_home(Actor *actor)
{
    const float distance = distance_from_home(actor);
    const bool was_pushed_off = actor->route->arrived && !actor->route->ends_short &&
                                distance > actor->kind->pursuit.home_tolerance + 1;
    if (was_pushed_off || !is_bound_for(actor, home_place(actor)))
        begin_go_home(actor);
    actor->intent->speed = actor->kind->gait.walk_speed;
    if (distance > LAST_STRETCH || actor->route->partial)
        actor->mind->far_at = actor->world->tick;
    return true;
}

void effect_settle(Actor *actor, const Effect *effect)
{
    (void)effect;
    *GET(actor->world, Home, actor->entity) = (Home){actor->body->position, actor->body->yaw};
}

static bool in_deep_water(const Actor *actor)
{
    return terrain_flags(actor->world->terrain, cell_at(actor_place(actor))) & CELL_DEEP;
}

static bool is_sea(const Actor *actor, Cell cell)
{
    return terrain_biome(actor->world->terrain, cell) == BIOME_SEA;
}

static bool is_ashore(const Actor *actor)
{
    return !vec2_is_zero(actor->mind->water) && !in_deep_water(actor);
}

static Tether water_tether(const Actor *actor)
{
    return (Tether){at_height(actor->mind->water, actor->world->terrain->water_level),
                    LIMIT(actor->kind, pursuit.inland_range)};
}

Verdict test_ashore(Actor *actor)
{
    return verdict(RULE_ON_LAND, is_ashore(actor));
}

Verdict test_too_far_inland(Actor *actor)
{
    if (!is_ashore(actor) || is_provoked(actor))
        return verdict(RULE_LEASH, false);
    return beyond_tether(actor, water_tether(actor));
}

// In a fight it has no eyes for the nearest water, and remembers only where it came out.
void begin_keep_to_water(Actor *actor)
{
    if (!actor->kind->gait.swims || in_deep_water(actor) || actor->node->traits & TRAIT_FIGHTS)
        return;
    const Area near = area_around(actor_place(actor), WATER_SEARCH_RADIUS);
    const Vec2 known = actor->mind->water;
    const bool shuns_sea = !vec2_is_zero(known) && !is_sea(actor, cell_at(known));
    float least = INFINITY;
    AREA_EACH (cell, near) {
        if (!(terrain_flags(actor->world->terrain, cell) & CELL_DEEP) ||
            (shuns_sea && is_sea(actor, cell)))
            continue;
        // Any pond is better than the sea.
        const float distance = vec2_distance(cell_centre(cell), actor_place(actor));
        const float cost = is_sea(actor, cell) ? distance + WATER_SEARCH_RADIUS : distance;
        if (distance < WATER_SEARCH_RADIUS && cost < least) {
            least = cost;
            actor->mind->water = cell_centre(cell);
        }
    }
}

bool do_keep_to_water(Actor *actor)
{
    if (!actor->kind->gait.swims)
        actor->mind->water = (Vec2){0, 0};
    else if (in_deep_water(actor))
        actor->mind->water = cell_centre(cell_at(actor_place(actor)));
    return true;
}

void begin_go_to_water(Actor *actor)
{
    if (!vec2_is_zero(actor->mind->water))
        set_out_for(actor, actor->mind->water);
}

bool do_go_to_water(Actor *actor)
{
    if (actor->intent->going != GOING_TO)
        begin_go_to_water(actor);
    return !vec2_is_zero(actor->mind->water);
}

// From the nearer of itself and another to a flame, in multiples of that flame's reach.
static float clearance_from_fire(const Actor *actor, Entity other)
{
    float own = NO_FLAME;
    float theirs = own;
    if (actor->world->flames.count > 0 && actor->kind->senses.fire_fear > 0 &&
        !is_provoked(actor)) {
        nearest_flame(actor->world, actor->body->position, &own);
        if (is_alive(actor->world, other))
            nearest_flame(actor->world, position_of(actor->world, other), &theirs);
    }
    return min_float(own, theirs);
}

Verdict test_near_fire(Actor *actor)
{
    const float clearance = clearance_from_fire(actor, actor->mind->target);
    return clearance < NO_FLAME ? within(RULE_FIRE, clearance, LIMIT(actor->kind, senses.fire_fear))
                                : verdict(RULE_FIRE, false);
}

// On the way home it turns only for someone whom it could fight inside the leash.
Verdict territory_allows(const Actor *actor, Entity other)
{
    const vec3s position = position_of(actor->world, other);
    const Verdict clear = beyond(RULE_NO_FIRE, clearance_from_fire(actor, other) / FIRE_SLACK,
                                 LIMIT(actor->kind, senses.fire_fear));
    if (!clear.holds)
        return clear;
    if (actor->node->traits & TRAIT_HOMEWARD && kind_can(actor->kind, TRAIT_LEASHED) &&
        !is_in_battle(actor, other))
        return well_within_tether(actor, leash(actor), position);
    return is_ashore(actor) ? well_within_tether(actor, water_tether(actor), position) : clear;
}

bool territory_contains(const Actor *actor, Entity other)
{
    const Tether tether = leash(actor);
    return !kind_can(actor->kind, TRAIT_LEASHED) ||
           glms_vec3_distance(position_of(actor->world, other), tether.anchor) <
               tether.length.value;
}
