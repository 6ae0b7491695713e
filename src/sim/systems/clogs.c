#include "sim/systems/clogs.h"

#include "sim/query/minds.h"

typedef struct Spot {
    Vec2 place, heading;
} Spot;

// So far along its route.
static Spot spot_ahead(const Actor *actor, float distance)
{
    const Route *route = actor->route;
    Spot spot = {actor_place(actor), yaw_direction(actor->body->yaw)};
    for (int i = route->next; i <= route->count && distance > 0; i++) {
        const Vec2 corner =
            i < route->count ? grid_point(&actor_map(actor)->grid, waypoint_cell(route->corners[i]))
                             : actor->intent->aim;
        const Vec2 leg = vec2_sub(corner, spot.place);
        if (vec2_is_zero(leg))
            continue;
        spot = (Spot){vec2_add(spot.place, vec2_limit(leg, distance)), vec2_unit(leg)};
        distance -= vec2_length(leg);
    }
    return spot;
}

static bool is_empty(const Actor *actor, Vec2 place, float radii)
{
    CrowdQuery near = crowd_query(&actor->world->crowd, place, radii * actor->kind->radius);
    for (CrowdBody other; crowd_next(&near, &other);)
        if (other.slot != actor->entity.slot)
            return false;
    return true;
}

// With room for no more than about three abreast.
static bool is_in_gap(const Actor *actor, Spot spot)
{
    const float widest = 7 * actor->kind->radius;
    const Grid *grid = &actor_map(actor)->grid;
    const Vec2 right = vec2_right(spot.heading);
    return grid_open_distance(grid, actor->kind->radius, spot.place, right, widest) +
               grid_open_distance(grid, actor->kind->radius, spot.place, vec2_scale(right, -1),
                                  widest) <
           widest;
}

// Bodies should overlap only where nothing else would do: if nobody is getting at the target, or a
// horde has room to fill on the other side. Nobody ever gets at a player who flies.
static bool is_worth_squeezing(const Actor *actor)
{
    const float lull = 8; // seconds
    const World *world = actor->world;
    const Entity target = actor->mind->target;
    const Player *player = FIND(world, Player, target);
    if (player && is_empty(actor, spot_ahead(actor, 6 * actor->kind->radius).place, 2))
        return true;
    const Tick last_news = max_int(GET(world, Health, target)->struck_at, actor->machine->entered);
    return seconds_since(world, last_news) > lull && !(player && player->noclip);
}

bool is_in_clog(const Actor *actor)
{
    if (actor->intent->going != GOING_TO ||
        !(state_traits(actor->kind, actor->machine->state) & TRAIT_FIGHTS) ||
        !is_alive(actor->world, actor->mind->target) || !is_worth_squeezing(actor))
        return false;
    for (int radii = 3; radii <= 5; radii++) {
        const Spot spot = spot_ahead(actor, (float)radii * actor->kind->radius);
        if (is_empty(actor, spot.place, 0.5f) && is_in_gap(actor, spot))
            return true;
    }
    return false;
}
