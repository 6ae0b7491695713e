// Strolling about, and the errands that give a stroll its aim.
#include "sim/rules/words.h"

#include "nav/refuge.h"
#include "sim/change/intent.h"
#include "sim/query/influence.h"
#include "sim/query/life.h"
#include "sim/query/minds.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/query/reachability.h"
#include "sim/rules/escape.h"
#include "sim/rules/herd.h"
#include "sim/rules/smash.h"
#include "sim/rules/thinking.h"

#define SHORTEST_STROLL 1.2f
#define LONGEST_STROLL 30.0f
#define PATIENCE 1.0f // seconds

static bool prowls(const Actor *actor)
{
    return actor->kind->pastimes.prowl_range > 0 && is_night(actor->world->time);
}

// Null unless it is too near one.
static const Influence *feared_flame(const Actor *actor)
{
    float reaches;
    const Influence *flame = actor->kind->senses.fire_fear > 0
                                 ? nearest_flame(actor->world, actor->body->position, &reaches)
                                 : NULL;
    return flame && reaches <= actor->kind->senses.fire_fear ? flame : NULL;
}

// Whether a place is further from the flames than where it stands.
static bool is_cooler(const Actor *actor, Vec2 place)
{
    float here;
    float there;
    nearest_flame(actor->world, actor->body->position, &here);
    nearest_flame(actor->world, at_height(place, actor->body->position.y), &there);
    return there > here;
}

// Cornered by them, it cowers where it is.
static Vec2 refuge_from(Actor *actor, const Influence *flame)
{
    const Vec2 refuge = escape_find_refuge(actor, flat(flame->position),
                                           flame->reach * actor->kind->senses.fire_fear);
    return is_cooler(actor, refuge) ? refuge : actor_place(actor);
}

// True if it has a life, that place is beyond its roam_range, and it could go back.
static bool is_out_of_bounds(const Actor *actor, Vec2 place)
{
    const World *world = actor->world;
    const Vec2 den = home_place(actor);
    return actor->circumstances & IF_LIVING && !prowls(actor) && !actor->kind->gait.swims &&
           vec2_distance(den, place) > actor->kind->life.roam_range &&
           !mother_of(world, actor->entity).id && !shuns_place(world, actor->entity, den) &&
           can_reach_place(world, actor->entity, den);
}

// Not a herd that is out of its bounds, or it would turn to and fro at their edge; nor one that has
// flown over a cliff.
static bool would_rejoin_herd(const Actor *actor, Vec2 *place)
{
    Vec2 herd;
    if (!herd_has_left_behind(actor, &herd) || is_out_of_bounds(actor, herd) ||
        (actor->circumstances & IF_LIVING && !can_reach_place(actor->world, actor->entity, herd)))
        return false;
    *place = herd;
    return true;
}

// Somewhere that it has a reason to go: away from a flame, to bait, towards the nearest player,
// or home.
static bool find_errand(Actor *actor, Vec2 *place)
{
    const World *world = actor->world;
    const Influence *flame = feared_flame(actor);
    const Influence *bait = tempting_bait(world, actor->kind, actor->body->position);
    const Entity player = prowls(actor) ? nearest_living_player(world, actor_place(actor)) : NOBODY;
    const Vec2 to_player =
        player.id ? vec2_sub(flat(position_of(world, player)), actor_place(actor)) : (Vec2){0, 0};
    if (flame)
        *place = refuge_from(actor, flame);
    else if (bait)
        *place = flat(bait->position);
    else if (player.id && !GET(world, Player, player)->notarget &&
             !config_world(world->config)->peaceful &&
             vec2_length(to_player) < actor->kind->pastimes.prowl_range &&
             random_below(&actor->mind->random, 2) == 0)
        *place = vec2_add(actor_place(actor), vec2_limit(to_player, LONGEST_STROLL));
    else if (is_out_of_bounds(actor, actor_place(actor)))
        *place = home_place(actor);
    else
        return false;
    return true;
}

Verdict test_held_up(Actor *actor)
{
    return HAS(actor->world, Piece, actor->mind->obstacle) &&
                   smash_can_reach(actor->world, actor->entity, actor->mind->obstacle)
               ? verdict(RULE_WALLED_OFF, true)
               : verdict(RULE_HELD_UP, actor_is_held_up(actor, PATIENCE));
}

// A species whose `actions` are all ways of standing about never walks.
static bool ever_wanders(const Actor *actor)
{
    const NameList *actions = &actor->kind->pastimes.actions;
    const Brain *brain = actor->kind->mind;
    for (int node = 0; node < brain->node_count; node++)
        for (int i = 0; brain->nodes[node].traits & TRAIT_WANDERS && i < actions->count; i++)
            if (name_equal(actions->entries[i].name,
                           state_name(actor->world, brain->nodes[node].name)))
                return true;
    return false;
}

Verdict test_restless(Actor *actor)
{
    return verdict(RULE_RESTLESS,
                   (prowls(actor) || is_out_of_bounds(actor, actor_place(actor)) ||
                    tempting_bait(actor->world, actor->kind, actor->body->position) ||
                    would_rejoin_herd(actor, &(Vec2){0})) &&
                       ever_wanders(actor));
}

// Each from 0 to 1: is this dry land of the kind that it lives on, or at least the way to some?
static float appeal_of_land(const Actor *actor, Vec2 end, Vec2 direction)
{
    const Terrain *terrain = actor->world->terrain;
    const float lookout = 25;
    if (terrain_height(terrain, end) < terrain->water_level && !actor->kind->gait.swims)
        return 0;
    if (actor->circumstances & IF_LIVING && shuns_place(actor->world, actor->entity, end))
        return 0;
    if (!actor->world->wild || prowls(actor) || habitat_weight(terrain, actor->kind, end) > 0)
        return 1;
    return habitat_weight(terrain, actor->kind, vec2_along(end, direction, lookout)) > 0 ? 0.6f
                                                                                         : 0.2f;
}

// A swimmer that knows of water strolls to its edge: the last deep cell before the bank. If it is
// there already it may haul out to bask, so that even in a puddle it does not lie for ever.
static float stroll_to_edge(const Actor *actor, Vec2 from, Vec2 direction, float *distance)
{
    const Terrain *terrain = actor->world->terrain;
    const bool shuns_sea = terrain_biome(terrain, cell_at(actor->mind->water)) != BIOME_SEA;
    float last_deep = -1;
    for (int step = 0; (float)step <= *distance; step++) {
        const Cell cell = cell_at(vec2_along(from, direction, (float)step));
        if (shuns_sea && actor->world->wild && terrain_biome(terrain, cell) == BIOME_SEA)
            return 0;
        if (terrain_flags(terrain, cell) & CELL_DEEP) {
            last_deep = (float)step;
        } else if (last_deep >= 0) {
            const float to_edge = max_float(last_deep - actor->kind->radius, 0);
            const bool basks = to_edge <= 1 && random_below(&actor->mind->random, 4) == 0;
            *distance = basks ? min_float(*distance, last_deep + 2) : to_edge;
            return to_edge > 1 ? 1 : 0.8f;
        }
    }
    return last_deep >= 0 ? 0.5f : 0;
}

// The first heading is uniform, and is kept if nothing is wrong with it, so wandering has no drift.
static void choose_stroll(Actor *actor, bool held_up)
{
    enum { TRIES = 8 };
    const Kind *kind = actor->kind;
    const Grid *grid = &actor_map(actor)->grid;
    const float span = max_float(kind->pastimes.walk_time, TICK_SECONDS);
    const float wanted =
        clamp(kind->gait.walk_speed * (span - fmodf(seconds_in_state(actor), span)) + 0.5f, 2,
              LONGEST_STROLL);
    const Vec2 from = starting_place(actor);

    Vec2 best = from;
    // One that is getting nowhere on its way to something tries anywhere else for a while.
    if (!held_up && (find_errand(actor, &best) || would_rejoin_herd(actor, &best))) {
        actor_go_to(actor, best, kind->gait.walk_speed);
        actor->intent->insists = is_out_of_bounds(actor, actor_place(actor));
        return;
    }
    const Vec2 way_out = held_up ? herd_way_out(actor) : (Vec2){0, 0};
    const bool seeks_water = !vec2_is_zero(actor->mind->water);
    best = seeks_water ? actor->mind->water : from;
    float best_score = 0;
    for (int i = 0; i < TRIES && best_score < 1; i++) {
        const Vec2 direction = i == 0 && !vec2_is_zero(way_out)
                                   ? way_out
                                   : yaw_direction(random_between(&actor->mind->random, 0, 360));
        const float open = grid_open_distance(grid, kind->radius, from, direction, wanted);
        float distance = open < wanted ? max_float(open - 0.6f, 0) : wanted;
        const float score =
            seeks_water
                ? stroll_to_edge(actor, from, direction, &distance)
                : (0.1f +
                   0.9f * appeal_of_land(actor, vec2_along(from, direction, distance), direction)) *
                      min_float(2 * distance / wanted, 1.001f);
        if (score > best_score) {
            best_score = score;
            best = vec2_along(from, direction, distance);
        }
    }
    // The way out of a nook may be round a corner.
    Cell start;
    if (!seeks_water && vec2_distance(best, actor_place(actor)) < SHORTEST_STROLL &&
        nav_start(actor->world->nav, actor_map(actor), actor_place(actor), &start))
        best = refuge_find(grid, start, actor_place(actor), 2 * SHORTEST_STROLL);
    // Where there is no room, it looks again in a moment, and does not turn round and round on the
    // spot.
    if (!seeks_water && vec2_distance(best, actor_place(actor)) < SHORTEST_STROLL) {
        actor_halt(actor);
        actor->mind->planned_at = actor->world->tick;
        return;
    }
    actor_go_to(actor, best, kind->gait.walk_speed);
}

void begin_wander(Actor *actor)
{
    choose_stroll(actor, actor_is_held_up(actor, PATIENCE));
}

static bool is_jostling(const Actor *actor)
{
    return actor->intent->going == GOING_TO && !actor->intent->insists && actor->route->veer != 0 &&
           seconds_since_planning(actor) >= PATIENCE;
}

// In a small pen every stroll is over at once, and a hungry one would go round and round. One that
// is wedged in needs as long to push out.
static bool is_dawdling(const Actor *actor)
{
    const float shortest_round = 3.5f;
    return actor->circumstances & IF_LIVING && (actor->route->arrived || actor_struggles(actor)) &&
           seconds_since_planning(actor) < shortest_round;
}

// A stroll is not worth pushing for, as the way home is, so with another in its way it waits a
// moment, and then takes another way.
bool do_wander(Actor *actor)
{
    if (is_jostling(actor) && !feared_flame(actor)) {
        actor_halt(actor);
        actor->mind->planned_at = actor->world->tick;
        return true;
    }
    actor->intent->speed = actor->kind->gait.walk_speed;
    const bool lurking = actor->route->arrived && !vec2_is_zero(actor->mind->water);
    if (((!lurking && !is_dawdling(actor) && actor_has_stopped(actor, PATIENCE)) ||
         (feared_flame(actor) && !is_cooler(actor, actor->intent->aim))) &&
        seconds_since_planning(actor) >= PATIENCE)
        choose_stroll(actor,
                      actor_is_held_up(actor, PATIENCE) || actor->intent->going == GOING_NOWHERE);
    return true;
}
