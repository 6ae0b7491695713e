#include "sim/change/attackers.h"

#include "sim/change/spawn.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/query/rooms.h"

// The search has three stages, which end after so many attempts. It looks on the goal's own ground,
// ever wider and nearer, so that no ditch far out keeps it off. Then likewise on the land where the
// players began, and last anywhere, ever further out.
enum {
    TRIES = 40,
    END_OF_GOALS_GROUND = TRIES,
    END_OF_MAINLAND = 2 * TRIES,
    END_OF_SEARCH = 4 * TRIES
};

#define NEAREST_TO_PLAYER 8.0f
#define NEAREST_RISE 28.0f // to the goal, so that a moat within that is respected

static bool is_outside(const World *world, const Kind *kind, Vec2 place, Region region,
                       Approach *approach)
{
    if (region != NO_REGION && approach->knows_open && region == approach->open)
        return true;
    if (region != NO_REGION && approach->knows_enclosed && region == approach->enclosed)
        return false;
    const bool enclosed = is_enclosed(world, place, kind->gait.swims);
    if (enclosed) {
        approach->enclosed = region;
        approach->knows_enclosed = true;
    } else {
        approach->open = region;
        approach->knows_open = true;
    }
    return !enclosed;
}

static Region region_at(const World *world, const NavMap *map, Vec2 place)
{
    Cell cell;
    return nav_start(world->nav, map, place, &cell) ? nav_region(map, cell) : NO_REGION;
}

static Vec2 candidate(World *world, const Approach *approach, int attempt)
{
    const float failing = (float)(attempt % TRIES) / TRIES;
    const float spread = mix(approach->spread, 360, failing * failing);
    const float distance = attempt < END_OF_MAINLAND
                               ? mix(approach->distance,
                                     min_float(approach->distance, NEAREST_RISE), failing * failing)
                               : approach->distance * 0.7f + 2 * (float)(attempt - END_OF_MAINLAND);
    const float bearing =
        approach->bearing + random_between(&world->random, -spread / 2, spread / 2);
    return vec2_along(approach->goal, yaw_direction(bearing),
                      distance * random_between(&world->random, 0.85f, 1));
}

Entity attacker_spawn(World *world, KindId species, Approach *approach)
{
    const Kind *kind = config_kind(world->config, species);
    const NavMap *map = nav_map(world->nav, body_class_of(kind));
    const Vec2 start = flat(GET(world, Home, player_numbered(world, FIRST_PLAYER))->position);
    const Region goals_ground = region_at(world, map, approach->goal);
    const Region mainland = region_at(world, map, start);
    // The mainland is judged where the players began, and not in some nook of a ruin.
    if (!approach->knows_open && !approach->knows_enclosed)
        is_outside(world, kind, start, mainland, approach);
    for (int attempt = 0; attempt < END_OF_SEARCH && ecs_room(&world->ecs) > 0; attempt++) {
        const Vec2 place = candidate(world, approach, attempt);
        if (!terrain_contains(world->terrain, cell_at(place)))
            continue;
        const Region region = nav_region(map, grid_cell_at(&map->grid, place));
        const Region wanted = attempt < END_OF_GOALS_GROUND ? goals_ground : mainland;
        if ((attempt >= END_OF_MAINLAND || region == wanted) &&
            placement_fits(world, kind, place) &&
            distance_to_players(world, at_height(place, terrain_height(world->terrain, place))) >
                min_float(NEAREST_TO_PLAYER, approach->distance / 2) &&
            is_outside(world, kind, place, region, approach))
            return spawn_entity(world, species, place, yaw_of(vec2_sub(approach->goal, place)));
    }
    return NOBODY;
}
