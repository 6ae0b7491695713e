#include "sim/query/placement.h"

#include "sim/query/anatomy.h"
#include "sim/query/pieces.h"

// Heights that differ by less than this are the same.
#define HAIR 0.01f

float placement_height(const Terrain *terrain, const Kind *kind, Vec2 point)
{
    if (is_loose(kind))
        return max_float(terrain_height(terrain, point), terrain->water_level);
    if (role_in(kind->role, FOR_FIXTURES))
        return terrain_height(terrain, point);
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
    return collide_fits(world->terrain, kind_footprint(kind), point) &&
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
    const Footprint footprint = kind_footprint(kind);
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

static bool find_room(const World *world, const Kind *kind, Vec2 wanted, Vec2 *found)
{
    if (!collide_nearest_fit(world->terrain, kind_footprint(kind), wanted, found))
        return false;
    const Entity player = player_in_the_way(world, kind, *found);
    return !player.id || beside_player(world, player, kind, *found, found);
}

// A loose thing takes as much room as a player, so that it lodges in no chink that they cannot
// enter.
static Footprint loose_footprint(const World *world, unsigned closed, float level)
{
    const Kind *player = config_kind(world->config, world->config->player);
    return (Footprint){.radius = player->radius,
                       .closed = closed,
                       .climb = level + HAIR,
                       .head = level + player->height};
}

float placement_support(const Terrain *terrain, vec3s position)
{
    return max_float(collide_resting_place(terrain, position, INFINITY), terrain->water_level);
}

bool placement_is_at_rest(const World *world, vec3s position)
{
    return fabsf(placement_support(world->terrain, position) - position.y) < HAIR &&
           collide_fits(world->terrain, loose_footprint(world, 0, position.y), flat(position));
}

// True if there is ground to stand on within an arm's length.
static bool has_foothold(const Terrain *terrain, Vec2 point)
{
    const float arm = 1.5f;
    const float height = terrain_base_height(terrain, point);
    const Area near = area_around(point, arm);
    AREA_EACH (cell, near)
        if (!(terrain_flags(terrain, cell) & (CELL_STEEP | CELL_OUTSIDE)) &&
            fabsf(terrain_base_height(terrain, cell_centre(cell)) - height) < arm)
            return true;
    return height <= terrain->water_level;
}

static Vec2 slide_off_cliff(const Terrain *terrain, Vec2 point)
{
    const float step = 0.25f;
    while (!has_foothold(terrain, point)) {
        const Vec2 lower = vec2_along(point, vec2_unit(terrain_slope(terrain, point)), -step);
        if (!terrain_contains(terrain, cell_at(lower)) ||
            terrain_base_height(terrain, lower) > terrain_base_height(terrain, point) - HAIR)
            break;
        point = lower;
    }
    return point;
}

// It may lie on whatever a player can jump on to from the ground or a floor. If there is nowhere
// else for dozens of metres, it stays on top of what is there.
vec3s placement_rest(const World *world, vec3s from)
{
    const Terrain *terrain = world->terrain;
    const float jump = config_kind(world->config, world->config->player)->survival.jump_height;
    const float trodden = collide_resting_place(terrain, from, 0);
    const bool is_on_floor = trodden > terrain_base_height(terrain, flat(from));
    const Vec2 point = is_on_floor ? flat(from) : slide_off_cliff(terrain, flat(from));
    const float highest = (is_on_floor ? trodden : terrain_base_height(terrain, point)) + jump;
    const float level = max_float(collide_resting_place(terrain, at_height(point, highest), jump),
                                  terrain->water_level);
    const unsigned closed = CELL_OUTSIDE | (is_on_floor ? 0 : CELL_WALL);
    Vec2 found;
    if (!collide_nearest_fit(terrain, loose_footprint(world, closed, level), point, &found))
        return at_height(flat(from), placement_support(terrain, at_height(flat(from), INFINITY)));
    return at_height(found, placement_support(terrain, at_height(found, level)));
}

static bool stands_on(const World *world, Entity other, const Kind *kind, Vec2 point)
{
    return is_alive(world, other) && (vec2_distance(flat(position_of(world, other)), point) <
                                          kind_of(world, other)->radius + kind->radius ||
                                      stands_in(world, other, cell_at(point)));
}

// Creatures, and whatever has an inventory: players, chests and lost packs.
static bool any_stands_on(const World *world, const Kind *kind, Vec2 point)
{
    const float across_cell = 1.5f;
    CrowdQuery near = crowd_query(&world->crowd, point,
                                  max_float(kind->radius, across_cell) + STEP_SINCE_INDEXED);
    for (CrowdBody other; crowd_next(&near, &other);)
        if (stands_on(world, ecs_in_slot(&world->ecs, other.slot), kind, point))
            return true;
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++)
        if (stands_on(world, OWNER(world, Inventory, row), kind, point))
            return true;
    return false;
}

// The lasting reasons come first, as they are the cheap ones. Items are none: they roll aside.
static bool is_vacant(const World *world, const Kind *kind, Vec2 point)
{
    const Area under = area_around(point, kind->radius);
    AREA_EACH (cell, under)
        CLAIMS_EACH (claim, world->fixtures, cell)
            if (claim->slot != CELL_SLOT_NONE &&
                vec2_distance(point, cell_nearest_point(cell, point)) < kind->radius)
                return false;
    return placement_fits(world, kind, point) && !any_stands_on(world, kind, point);
}

bool placement_find(const World *world, const Kind *kind, Arrival arrival, Vec2 wanted, vec3s *spot)
{
    Vec2 point = wanted;
    const bool found = arrival == ARRIVAL_GROWS ? is_vacant(world, kind, wanted)
                                                : find_room(world, kind, wanted, &point);
    *spot = at_height(point, placement_height(world->terrain, kind, point));
    return found;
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

int biome_weight(const Kind *kind, Biome biome)
{
    for (int i = 0; i < kind->island.habitat.count; i++)
        if (kind->island.habitat.entries[i].choice == (int)biome)
            return kind->island.habitat.entries[i].amount;
    return 0;
}

int habitat_weight(const Terrain *terrain, const Kind *kind, Vec2 point)
{
    return biome_weight(kind, terrain_biome(terrain, cell_at(point)));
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
