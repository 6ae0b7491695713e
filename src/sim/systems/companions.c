#include "sim/systems/systems.h"

#include "sim/change/publish.h"
#include "sim/change/staging.h"
#include "sim/query/anatomy.h"
#include "sim/query/companions.h"
#include "sim/query/relations.h"

#define NEAR 9.0f // beyond its follow_range
#define MEETING_RANGE 7.0f
#define LONG_ABSENCE 40.0f
#define CATCH_UP_TIME 15.0f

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
    if (staging_move(world, follower, spot, &(Error){0}))
        world_publish(world, follower, (Event){.type = EVENT_SUMMONED});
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
    else if (heels && apart >= CATCH_UP_TIME)
        catch_up(world, creature, owner);
}

void companions_system(World *world)
{
    for (int row = world->tick % VISIT_INTERVAL; row < ROW_COUNT(world, Companion);
         row += VISIT_INTERVAL)
        visit(world, OWNER(world, Companion, row), ROW(world, Companion, row));
}
