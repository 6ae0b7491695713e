#include "sim/rules/jams.h"

#include "sim/query/anatomy.h"
#include "sim/query/players.h"
#include "sim/query/relations.h"
#include "sim/query/swing.h"
#include "sim/rules/thinking.h"

// Between two that are already striking, and with only a finger's breadth to go. In a battle the
// blows soon shake it loose.
static bool is_wedged_just_short(const Actor *actor)
{
    const float finger = 0.03f;
    if (actor->route->stalled < TICK_RATE)
        return false;
    const float gap =
        gap_from(actor->world, actor->entity, actor->body->position, actor->mind->target);
    const float to_go = gap - actor->kind->weapon.attack_range;
    return to_go > 0 && to_go <= finger;
}

// One who is only watching, or is on its side, does not plug a gap against a battle.
static bool is_up_against_bystander(const Actor *actor)
{
    const float elbow_room = 0.2f;
    const World *world = actor->world;
    PLAYERS_EACH (who, world)
        if (distance_between(world, actor->entity, who) <
                actor->kind->radius + kind_of(world, who)->radius + elbow_room &&
            (GET(world, Player, who)->notarget || !may_fight(world, actor->entity, who).holds))
            return true;
    return false;
}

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

// Bodies should overlap only where nothing else would do: in a battle that has come to a stop, or
// in a horde that has no crush to join on the other side.
static bool is_worth_squeezing(const Actor *actor)
{
    const float lull = 8; // seconds
    const World *world = actor->world;
    const Entity target = actor->mind->target;
    if (is_player(world, target))
        return is_empty(actor, spot_ahead(actor, 9 * actor->kind->radius).place, 3);
    return seconds_since(world, max_int(GET(world, Health, target)->struck_at,
                                        actor->machine->entered)) > lull;
}

// A throng wedges itself across a gap as grain does in a hopper, and the gap stands empty.
static bool is_in_arch(const Actor *actor)
{
    const bool is_squeezing = GET(actor->world, Motion, actor->entity)->squeeze > 0;
    if (!is_squeezing && (actor->route->stalled < STALL_TO_REST || !is_on_beat(actor, TICK_RATE)))
        return false;
    if (!is_worth_squeezing(actor))
        return false;
    for (int radii = 3; radii <= 5; radii++) {
        const Spot spot = spot_ahead(actor, (float)radii * actor->kind->radius);
        if (is_empty(actor, spot.place, 0.5f) && is_in_gap(actor, spot))
            return true;
    }
    return false;
}

bool jams_call_for_squeezing(const Actor *actor)
{
    return (is_player(actor->world, actor->mind->target) ? is_wedged_just_short(actor)
                                                         : is_up_against_bystander(actor)) ||
           is_in_arch(actor);
}
