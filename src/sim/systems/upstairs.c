#include "sim/systems/systems.h"

#include "sim/change/dormancy.h"
#include "sim/query/anatomy.h"
#include "sim/systems/stepping.h"

#define LONGEST_STEP_DOWN 0.45f

// It takes the step that it would have taken on the ground, unless that leads into a wall or over
// an edge.
static Vec2 step_on(const Terrain *terrain, const Kind *kind, vec3s from, Vec2 wanted)
{
    const Footprint footprint = climber_footprint(kind, from.y);
    const Vec2 to = collide_slide(terrain, footprint, flat(from), vec2_sub(wanted, flat(from)));
    const Footprint paws = {kind->radius / 4, 0, footprint.climb, footprint.head};
    const bool has_headroom =
        collide_fits(terrain, climber_footprint(kind, collide_floor(terrain, footprint, to)), to);
    return has_headroom && collide_floor(terrain, paws, to) >= from.y - LONGEST_STEP_DOWN
               ? to
               : flat(from);
}

static void come_down(World *world, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    Body *body = GET(world, Body, creature);
    Vec2 spot;
    if (!collide_nearest_fit(world->terrain, creature_footprint(kind->radius, kind->gait.swims),
                             flat(body->position), &spot))
        spot = flat(body->position);
    body->position = at_height(spot, resting_height(world->terrain, kind, spot));
    ecs_remove(&world->ecs, COLUMN_Upstairs, creature);
}

static void keep_upstairs(World *world, Entity creature, Upstairs *upstairs)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = kind_of(world, creature);
    Body *body = GET(world, Body, creature);
    const vec3s from = upstairs->position;
    const Vec2 place = step_on(terrain, kind, from, flat(body->position));
    const float floor = climber_floor(terrain, kind, at_height(place, from.y));
    const bool falls = floor < from.y - LONGEST_STEP_DOWN;
    upstairs->rise =
        falls ? upstairs->rise - config_world(world->config)->gravity * TICK_SECONDS : 0;
    upstairs->position = body->position =
        at_height(place, falls ? max_float(from.y + upstairs->rise * TICK_SECONDS, floor) : floor);
    if (ecs_is_dormant(&world->ecs, creature) && !glms_vec3_eqv(from, body->position))
        dormancy_rouse(world, creature);
    stepping_record_move(GET(world, Motion, creature), from, body->position);
    if (body->position.y <= max_float(resting_height(terrain, kind, place), terrain->water_level))
        come_down(world, creature);
}

void upstairs_system(World *world)
{
    for (int row = ROW_COUNT(world, Upstairs) - 1; row >= 0; row--) {
        const Entity creature = OWNER(world, Upstairs, row);
        if (HAS(world, Aloft, creature))
            ecs_remove(&world->ecs, COLUMN_Upstairs, creature);
        else
            keep_upstairs(world, creature, ROW(world, Upstairs, row));
    }
}
