#include "sim/placement.h"

#include "sim/anatomy.h"

float placement_height(const Terrain *terrain, const Kind *kind, Vec2 point)
{
    if (role_in(kind->role, FOR_ITEMS))
        return max_float(terrain_height(terrain, point), terrain->water_level);
    if (kind->role == ROLE_BUILDING)
        return terrain_base_height(terrain, point) + (kind->shape == SHAPE_ROOF ? WALL_HEIGHT : 0);
    return resting_height(terrain, kind, point);
}

static bool clears_player(const World *world, const Kind *kind, Vec2 point)
{
    if (!ecs_exists(&world->ecs, world->player) ||
        !(kind->solid || role_in(kind->role, FOR_CREATURES)))
        return true;
    const Cylinder player = cylinder_of(world, world->player);
    return vec2_distance(point, player.centre) >= player.radius + kind->radius;
}

bool placement_fits(const World *world, const Kind *kind, Vec2 point)
{
    return collide_fits(world->terrain, creature_footprint(kind->radius, kind->swims), point) &&
           clears_player(world, kind, point);
}

// Tries ever wider rings round the player, starting on the side where it was wanted or, if that is
// the player's very spot, in front.
static bool beside_player(const World *world, const Kind *kind, Vec2 wanted, Vec2 *found)
{
    enum { RINGS = 8, SPOTS = 16 };
    const float spare = 0.01f;
    const Cylinder player = cylinder_of(world, world->player);
    const Vec2 side = vec2_unit(vec2_sub(wanted, player.centre));
    const float first_yaw =
        vec2_is_zero(side) ? GET(world, Body, world->player)->yaw : yaw_of(side);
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
    return collide_nearest_fit(world->terrain, creature_footprint(kind->radius, kind->swims),
                               wanted, found) &&
           (clears_player(world, kind, *found) || beside_player(world, kind, *found, found));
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

void placement_put_player(World *world, Vec2 point)
{
    const Terrain *terrain = world->terrain;
    const Kind *kind = kind_of(world, world->player);
    Player *player = GET(world, Player, world->player);
    float feet = terrain_base_height(terrain, point);
    if (!player->noclip) {
        point = (Vec2){clamp(point.x, kind->radius, (float)terrain->width - kind->radius),
                       clamp(point.z, kind->radius, (float)terrain->depth - kind->radius)};
        // On top of what is under their very centre, and beside what they only brush.
        const Footprint centre = {0.01f, 0, INFINITY};
        feet = max_float(collide_floor(terrain, centre, point), player_float_height(terrain, kind));
        Vec2 beside = point;
        if (collide_push_out(terrain, player_footprint(kind, feet), &beside))
            point = beside;
        else
            feet = INFINITY;
        feet = max_float(collide_floor(terrain, player_footprint(kind, feet), point),
                         player_float_height(terrain, kind));
    }
    GET(world, Body, world->player)->position = at_height(point, feet);
    *GET(world, Motion, world->player) = (Motion){0};
    player->pace = (Vec2){0, 0};
    player->rise = 0;
    player->grounded = true;
}

// The way out from deep among solids is a long search, so all of a kind in one cell share it.
typedef struct WayOut {
    const Kind *kind;
    Cell from;
    Vec2 to;
} WayOut;

enum { WAYS_SIDE = 128 }; // of the table, which wraps round

static Vec2 way_out(const Terrain *terrain, const Kind *kind, Vec2 from, WayOut *known)
{
    const float deep = 2;
    const Cell cell = cell_at(from);
    WayOut *way = &known[(cell.z & (WAYS_SIDE - 1)) * WAYS_SIDE + (cell.x & (WAYS_SIDE - 1))];
    if (way->kind == kind && cell_equal(way->from, cell))
        return way->to;
    Vec2 to;
    const bool found =
        collide_nearest_fit(terrain, creature_footprint(kind->radius, kind->swims), from, &to);
    if (!found || vec2_distance(from, to) > deep)
        *way = (WayOut){kind, cell, found ? to : from};
    return found ? to : from;
}

void placement_free_the_trapped(World *world)
{
    WayOut *known = NEW(WayOut, WAYS_SIDE * WAYS_SIDE);
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        const Kind *kind = kind_of(world, creature);
        Body *body = GET(world, Body, creature);
        const Vec2 spot = way_out(world->terrain, kind, flat(body->position), known);
        body->position = at_height(spot, resting_height(world->terrain, kind, spot));
    }
    free(known);
    const vec3s feet = position_of(world, world->player);
    if (!GET(world, Player, world->player)->noclip &&
        !collide_fits(world->terrain, player_footprint(kind_of(world, world->player), feet.y),
                      flat(feet)))
        placement_put_player(world, flat(feet));
}
