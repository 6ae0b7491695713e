#include "sim/systems/systems.h"

#include "sim/query/anatomy.h"
#include "sim/query/minds.h"
#include "sim/systems/stepping.h"

#define CLIMB_SHARE 0.6f // of its speed
#define GLIDE_SLOPE 0.6f
#define FALL_SPEED 9.0f

// True once it is down.
static bool fly(World *world, Entity bird, Aloft *aloft)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = kind_of(world, bird);
    Body *body = GET(world, Body, bird);
    const vec3s from = aloft->position;
    const Vec2 way = vec2_sub(aloft->aim, flat(from));
    const bool comes_down = vec2_is_zero(vec2_sub(aloft->aim, aloft->landing));
    const float step = kind->gait.fly_speed * TICK_SECONDS;
    const float turn = angle_between(body->yaw, vec2_is_zero(way) ? body->yaw : yaw_of(way));
    const float most_turn = kind->gait.turn_speed * TICK_SECONDS;
    body->yaw = angle_wrap(body->yaw + clamp(turn, -most_turn, most_turn));
    // On the last stretch it goes straight in, or a fast one would circle the spot for ever.
    const Vec2 moved =
        vec2_add(flat(from), comes_down && vec2_length(way) < kind->gait.fly_speed / 2
                                 ? vec2_limit(way, step * 0.7f)
                                 : vec2_scale(yaw_direction(body->yaw), step));
    const Vec2 place = {clamp(moved.x, 0, (float)terrain->width),
                        clamp(moved.z, 0, (float)terrain->depth)};
    const float ground = max_float(terrain_height(terrain, place), terrain->water_level);
    const float height = comes_down ? min_float(kind->gait.fly_height,
                                                vec2_distance(place, aloft->landing) * GLIDE_SLOPE)
                                    : kind->gait.fly_height + (float)(bird.id % 3);
    const float climb = clamp(ground + height - from.y, -CLIMB_SHARE * step, CLIMB_SHARE * step);
    aloft->position = at_height(place, max_float(from.y + climb, ground));
    return step == 0 || (comes_down && vec2_distance(place, aloft->landing) < 0.01f &&
                         aloft->position.y < ground + 0.01f);
}

static bool fall(const World *world, Aloft *aloft)
{
    aloft->position.y -= FALL_SPEED * TICK_SECONDS;
    return aloft->position.y <= max_float(terrain_height(world->terrain, flat(aloft->position)),
                                          world->terrain->water_level);
}

static void land(World *world, Entity bird, Vec2 fallback)
{
    const Kind *kind = kind_of(world, bird);
    const Footprint footprint = creature_footprint(kind->radius, kind->gait.swims);
    Body *body = GET(world, Body, bird);
    Vec2 spot;
    if (!collide_nearest_fit(world->terrain, footprint, flat(body->position), &spot) &&
        !collide_nearest_fit(world->terrain, footprint, fallback, &spot))
        spot = fallback;
    body->position = at_height(spot, resting_height(world->terrain, kind, spot));
    *GET(world, Motion, bird) = (Motion){0};
    ecs_remove(&world->ecs, COLUMN_Aloft, bird);
}

// Whatever movement has done to them is undone. One that is no longer flying drops.
void wings_system(World *world)
{
    for (int row = ROW_COUNT(world, Aloft) - 1; row >= 0; row--) {
        const Entity bird = OWNER(world, Aloft, row);
        Aloft *aloft = ROW(world, Aloft, row);
        Body *body = GET(world, Body, bird);
        const vec3s from = aloft->position;
        const float yaw = body->yaw;
        const bool is_down =
            traits_of(world, bird) & TRAIT_FLIES ? fly(world, bird, aloft) : fall(world, aloft);
        body->position = aloft->position;
        GET(world, Intent, bird)->yaw = body->yaw;
        stepping_record_move(GET(world, Motion, bird), from, body->position);
        GET(world, Motion, bird)->spin = angle_between(yaw, body->yaw);
        if (is_down)
            land(world, bird, aloft->landing);
    }
}
