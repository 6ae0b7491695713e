#include "sim/systems/systems.h"

#include "sim/change/companions.h"
#include "sim/change/publish.h"
#include "sim/change/teleport.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/reachability.h"
#include "sim/query/relations.h"
#include "terrain/ray.h"

#define NEAR 9.0f // beyond its follow_range
#define MEETING_RANGE 7.0f
#define LONG_ABSENCE 40.0f
#define CATCH_UP_TIME 15.0f
#define WIDEST_PEN 25.0f

enum { VISIT_INTERVAL = TICK_RATE / 2 };

// Behind its owner, on their side of any wall. It waits while they are far out in the water, or up
// where it could not stand.
static void catch_up(World *world, Entity follower, Entity owner)
{
    const float behind = 4;
    const Kind *kind = kind_of(world, follower);
    const Body *body = GET(world, Body, owner);
    const Footprint footprint = creature_footprint(kind->radius, kind->gait.swims);
    Vec2 spot;
    if (!collide_nearest_fit(world->terrain, footprint, flat(body->position), &spot) ||
        vec2_distance(spot, flat(body->position)) > NEAR)
        return;
    spot = collide_slide(world->terrain, footprint, spot,
                         vec2_scale(yaw_direction(body->yaw), -behind));
    if (teleport_entity(world, follower, spot, &(Error){0}))
        world_publish(world, follower, (Event){.type = EVENT_SUMMONED});
}

static bool is_built_between(const Terrain *terrain, Vec2 from, Vec2 to)
{
    CellWalk walk = cell_walk(from, to);
    while (cell_walk_next(&walk))
        if (terrain_flags(terrain, walk.cell) & CELL_FENCED)
            return true;
    return false;
}

// Livestock that is built in is meant to stay there. One side of a pen may be water or a cliff.
static bool is_penned(const World *world, Entity follower, Entity owner)
{
    const Kind *kind = kind_of(world, follower);
    const Vec2 place = flat(position_of(world, follower));
    if (kind_can(kind, TRAIT_FIGHTS) || !knows_duty(kind, DUTY_ROAM) ||
        can_reach_place(world, follower, flat(position_of(world, owner))))
        return false;
    int sides = 0;
    for (int side = 0; side < 4; side++)
        sides += is_built_between(world->terrain, place,
                                  vec2_along(place, yaw_direction(90 * (float)side), WIDEST_PEN));
    return sides >= 3;
}

static void visit(World *world, Entity creature, Companion *companion)
{
    const Entity owner = creature_owner(world, creature);
    if (!is_alive(world, creature) || !is_alive(world, owner))
        return;
    const float distance =
        vec2_distance(flat(position_of(world, creature)), flat(position_of(world, owner)));
    const float apart = seconds_since(world, companion->near_at);
    const bool heels = traits_of(world, creature) & TRAIT_HEELS;
    if (distance <= MEETING_RANGE && apart >= LONG_ABSENCE)
        companion->met_at = world->tick;
    if (distance <= (apart >= LONG_ABSENCE && !heels
                         ? MEETING_RANGE
                         : kind_of(world, creature)->duties.follow_range + NEAR))
        companion->near_at = world->tick;
    if (!heels || seconds_since(world, companion->near_at) < CATCH_UP_TIME)
        return;
    if (is_penned(world, creature, owner))
        companion_command(world, owner, creature, DUTY_ROAM, &(Error){0});
    else
        catch_up(world, creature, owner);
}

void companions_system(World *world)
{
    for (int row = world->tick % VISIT_INTERVAL; row < ROW_COUNT(world, Companion);
         row += VISIT_INTERVAL)
        visit(world, OWNER(world, Companion, row), ROW(world, Companion, row));
}
