// Strolling about, and the errands that give a stroll its aim.
#include "sim/rules/words.h"

#include "sim/change/intent.h"
#include "sim/query/influence.h"
#include "sim/query/minds.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/rules/flight.h"
#include "sim/rules/herd.h"

#define SHORTEST_STROLL 1.2f
#define LONGEST_STROLL 30.0f
#define PATIENCE 1.0f // seconds

static bool prowls(const Actor *animal)
{
    return animal->kind->pastimes.prowl_range > 0 && is_night(animal->world->time);
}

// Null unless it is too near one.
static const Influence *feared_flame(const Actor *animal)
{
    float reaches;
    const Influence *flame = animal->kind->senses.fire_fear > 0
                                 ? nearest_flame(animal->world, animal->body->position, &reaches)
                                 : NULL;
    return flame && reaches <= animal->kind->senses.fire_fear ? flame : NULL;
}

// Whether a place is further from the flames than where it stands.
static bool is_cooler(const Actor *animal, Vec2 place)
{
    float here;
    float there;
    nearest_flame(animal->world, animal->body->position, &here);
    nearest_flame(animal->world, at_height(place, animal->body->position.y), &there);
    return there > here;
}

// Cornered by them, it cowers where it is.
static Vec2 refuge_from(Actor *animal, const Influence *flame)
{
    const Vec2 refuge =
        flight_refuge(animal, flat(flame->position), flame->reach * animal->kind->senses.fire_fear);
    return is_cooler(animal, refuge) ? refuge : actor_place(animal);
}

// Somewhere that it has a reason to go: away from a flame, to bait, or towards the nearest player.
static bool find_errand(Actor *animal, Vec2 *place)
{
    const World *world = animal->world;
    const Influence *flame = feared_flame(animal);
    const Influence *bait = tempting_bait(world, animal->kind, animal->body->position);
    const Entity player =
        prowls(animal) ? nearest_living_player(world, actor_place(animal)) : NOBODY;
    const Vec2 to_player =
        player.id ? vec2_sub(flat(position_of(world, player)), actor_place(animal)) : (Vec2){0, 0};
    if (flame)
        *place = refuge_from(animal, flame);
    else if (bait)
        *place = flat(bait->position);
    else if (player.id && !GET(world, Player, player)->notarget &&
             !config_world(world->config)->peaceful &&
             vec2_length(to_player) < animal->kind->pastimes.prowl_range &&
             random_below(&animal->mind->random, 2) == 0)
        *place = vec2_add(actor_place(animal), vec2_limit(to_player, LONGEST_STROLL));
    else
        return false;
    return true;
}

static bool is_held_up(const Actor *animal)
{
    return animal->intent->going == GOING_TO && seconds_in(animal->route->stalled) >= PATIENCE;
}

Verdict test_held_up(Actor *animal)
{
    return verdict(RULE_HELD_UP, is_held_up(animal));
}

// A species whose `actions` are all ways of standing about never walks.
static bool ever_wanders(const Actor *animal)
{
    const NameList *actions = &animal->kind->pastimes.actions;
    const Brain *brain = animal->kind->mind;
    for (int node = 0; node < brain->node_count; node++)
        for (int i = 0; brain->nodes[node].traits & TRAIT_WANDERS && i < actions->count; i++)
            if (name_equal(actions->entries[i].name,
                           state_name(animal->world, brain->node_names[node])))
                return true;
    return false;
}

Verdict test_restless(Actor *animal)
{
    return verdict(RULE_RESTLESS,
                   (prowls(animal) ||
                    tempting_bait(animal->world, animal->kind, animal->body->position) ||
                    herd_has_left_behind(animal, &(Vec2){0})) &&
                       ever_wanders(animal));
}

// Each from 0 to 1: is this dry land of the kind that it lives on, or at least the way to some?
static float appeal_of_land(const Actor *animal, Vec2 end, Vec2 direction)
{
    const Terrain *terrain = animal->world->terrain;
    const float lookout = 25;
    if (terrain_height(terrain, end) < terrain->water_level && !animal->kind->gait.swims)
        return 0;
    if (!animal->world->wild || prowls(animal) || habitat_weight(terrain, animal->kind, end) > 0)
        return 1;
    return habitat_weight(terrain, animal->kind, vec2_along(end, direction, lookout)) > 0 ? 0.6f
                                                                                          : 0.2f;
}

// A swimmer that knows of water strolls to its edge: the last deep cell before the bank. If it is
// there already it may haul out to bask, so that even in a puddle it does not lie for ever.
static float stroll_to_edge(const Actor *animal, Vec2 from, Vec2 direction, float *distance)
{
    const Terrain *terrain = animal->world->terrain;
    float last_deep = -1;
    for (int step = 0; (float)step <= *distance; step++) {
        if (terrain_flags(terrain, cell_at(vec2_along(from, direction, (float)step))) & CELL_DEEP) {
            last_deep = (float)step;
        } else if (last_deep >= 0) {
            const float to_edge = max_float(last_deep - animal->kind->radius, 0);
            const bool basks = to_edge <= 1 && random_below(&animal->mind->random, 4) == 0;
            *distance = basks ? min_float(*distance, last_deep + 2) : to_edge;
            return to_edge > 1 ? 1 : 0.8f;
        }
    }
    return last_deep >= 0 ? 0.5f : 0;
}

// The first heading is uniform, and is kept if nothing is wrong with it, so wandering has no drift.
void begin_wander(Actor *animal)
{
    enum { TRIES = 8 };
    const Kind *kind = animal->kind;
    const Grid *grid = &actor_map(animal)->grid;
    const float span = max_float(kind->pastimes.walk_time, TICK_SECONDS);
    const float wanted =
        clamp(kind->gait.walk_speed * (span - fmodf(seconds_in_state(animal), span)) + 0.5f, 2,
              LONGEST_STROLL);
    Vec2 from = actor_place(animal);
    Cell start;
    if (!grid_line_is_open(grid, kind->radius, from, (Vec2){from.x + 0.01f, from.z + 0.01f}) &&
        nav_start(animal->world->nav, actor_map(animal), from, &start))
        from = grid_point(grid, start);

    Vec2 best = from;
    // One that is getting nowhere on its way to something tries anywhere else for a while.
    const bool held_up = is_held_up(animal);
    if (!held_up && (find_errand(animal, &best) || herd_has_left_behind(animal, &best))) {
        actor_go_to(animal, best, kind->gait.walk_speed);
        return;
    }
    const Vec2 way_out = held_up ? herd_way_out(animal) : (Vec2){0, 0};
    const bool seeks_water = !vec2_is_zero(animal->mind->water);
    best = seeks_water ? animal->mind->water : from;
    float best_score = 0;
    for (int i = 0; i < TRIES && best_score < 1; i++) {
        const Vec2 direction = i == 0 && !vec2_is_zero(way_out)
                                   ? way_out
                                   : yaw_direction(random_between(&animal->mind->random, 0, 360));
        const float open = grid_open_distance(grid, kind->radius, from, direction, wanted);
        float distance = open < wanted ? max_float(open - 0.6f, 0) : wanted;
        const float score =
            seeks_water
                ? stroll_to_edge(animal, from, direction, &distance)
                : (0.1f + 0.9f * appeal_of_land(animal, vec2_along(from, direction, distance),
                                                direction)) *
                      min_float(2 * distance / wanted, 1.001f);
        if (score > best_score) {
            best_score = score;
            best = vec2_along(from, direction, distance);
        }
    }
    // Where there is no room, it looks again in a moment, and does not turn round and round on the
    // spot.
    if (!seeks_water && vec2_distance(best, actor_place(animal)) < SHORTEST_STROLL) {
        actor_stand(animal, animal->body->yaw);
        animal->mind->planned_at = animal->world->tick;
        return;
    }
    actor_go_to(animal, best, kind->gait.walk_speed);
}

bool do_wander(Actor *animal)
{

    animal->intent->speed = animal->kind->gait.walk_speed;
    const bool lurking = animal->route->arrived && !vec2_is_zero(animal->mind->water);
    if (((!lurking && actor_has_stopped(animal, PATIENCE)) ||
         (feared_flame(animal) && !is_cooler(animal, animal->intent->aim))) &&
        seconds_since(animal->world, animal->mind->planned_at) >= PATIENCE)
        begin_wander(animal);
    return true;
}
