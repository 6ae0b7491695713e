#include "sim/query/placement.h"

#include "sim/query/anatomy.h"

float placement_height(const Terrain *terrain, const Kind *kind, Vec2 point)
{
    if (role_in(kind->role, FOR_ITEMS))
        return max_float(terrain_height(terrain, point), terrain->water_level);
    if (kind->role == ROLE_BUILDING)
        return terrain_base_height(terrain, point) + (kind->shape == SHAPE_ROOF ? WALL_HEIGHT : 0);
    return resting_height(terrain, kind, point);
}

// A player whom a new body would overlap there, or nobody.
static Entity player_in_the_way(const World *world, const Kind *kind, Vec2 point)
{
    if (!kind->solid && !role_in(kind->role, FOR_MOVERS))
        return NOBODY;
    PLAYERS_EACH (who, world)
        if (vec2_distance(point, flat(position_of(world, who))) <
            kind_of(world, who)->radius + kind->radius)
            return who;
    return NOBODY;
}

bool placement_fits(const World *world, const Kind *kind, Vec2 point)
{
    return collide_fits(world->terrain, creature_footprint(kind->radius, kind->swims), point) &&
           !player_in_the_way(world, kind, point).id;
}

// Tries ever wider rings round the player, starting on the side where it was wanted or, if that is
// the player's very spot, in front.
static bool beside_player(const World *world, Entity who, const Kind *kind, Vec2 wanted,
                          Vec2 *found)
{
    enum { RINGS = 8, SPOTS = 16 };
    const float spare = 0.01f;
    const Cylinder player = cylinder_of(world, who);
    const Vec2 side = vec2_unit(vec2_sub(wanted, player.centre));
    const float first_yaw = vec2_is_zero(side) ? GET(world, Body, who)->yaw : yaw_of(side);
    const Footprint footprint = creature_footprint(kind->radius, kind->swims);
    for (int ring = 0; ring < RINGS; ring++)
        for (int spot = 0; spot < SPOTS; spot++) {
            const int turns = spot % 2 ? -(spot + 1) / 2 : spot / 2;
            const Vec2 direction = yaw_direction(first_yaw + (float)turns * 360 / SPOTS);
            *found = collide_slide(
                world->terrain, footprint, wanted,
                vec2_sub(vec2_along(player.centre, direction,
                                    player.radius + kind->radius + spare + (float)ring / 2),
                         wanted));
            if (placement_fits(world, kind, *found))
                return true;
        }
    return false;
}

bool placement_nearest(const World *world, const Kind *kind, Vec2 wanted, Vec2 *found)
{
    if (!collide_nearest_fit(world->terrain, creature_footprint(kind->radius, kind->swims), wanted,
                             found))
        return false;
    const Entity player = player_in_the_way(world, kind, *found);
    return !player.id || beside_player(world, player, kind, *found, found);
}

Vec2 placement_random(const Terrain *terrain, Random *random, Vec2 centre, float radius)
{
    for (;;) {
        const float x = random_between(random, max_float(centre.x - radius, 0),
                                       min_float(centre.x + radius, (float)terrain->width));
        const float z = random_between(random, max_float(centre.z - radius, 0),
                                       min_float(centre.z + radius, (float)terrain->depth));
        if (vec2_distance((Vec2){x, z}, centre) <= radius)
            return (Vec2){x, z};
    }
}

int habitat_weight(const Terrain *terrain, const Kind *kind, Vec2 point)
{
    const Biome biome = terrain_biome(terrain, cell_at(point));
    for (int i = 0; i < kind->habitat.count; i++)
        if (kind->habitat.entries[i].choice == (int)biome)
            return kind->habitat.entries[i].amount;
    return 0;
}

bool placement_check_on_map(const World *world, Vec2 point, Error *error)
{
    const Terrain *terrain = world->terrain;
    if (point.x >= 0 && point.z >= 0 && point.x <= (float)terrain->width &&
        point.z <= (float)terrain->depth)
        return true;
    return FAIL(error, "%g %g is off the map; the range is 0 to %d for X and 0 to %d for Z",
                (double)point.x, (double)point.z, terrain->width, terrain->depth);
}
