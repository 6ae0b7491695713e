#include "sim/query/reachability.h"

static const NavMap *map_of(const World *world, Entity creature)
{
    const Kind *kind = kind_of(world, creature);
    return nav_map(world->nav, body_class_of(kind));
}

Region reachable_region(const World *world, Entity creature)
{
    const NavMap *map = map_of(world, creature);
    Cell start;
    return nav_start(world->nav, map, flat(position_of(world, creature)), &start)
               ? nav_region(map, start)
               : NO_REGION;
}

bool find_standing_spot(const World *world, Entity creature, Region region, Vec2 place, float reach,
                        Vec2 *stance)
{
    const NavMap *map = map_of(world, creature);
    const Vec2 from = flat(position_of(world, creature));
    const Area near = area_around(grid_space(&map->grid, place), reach);
    float least = INFINITY;
    AREA_EACH (node, near) {
        const Vec2 point = grid_point(&map->grid, node);
        if (region != NO_REGION && vec2_distance(point, place) <= reach &&
            vec2_distance(point, from) < least && nav_region(map, node) == region) {
            least = vec2_distance(point, from);
            *stance = point;
        }
    }
    return least < INFINITY;
}

bool can_reach_place(const World *world, Entity creature, Vec2 place)
{
    const float step = 0.75f; // which no fence is as thin as
    return find_standing_spot(world, creature, reachable_region(world, creature), place,
                              max_float(kind_of(world, creature)->radius + 0.25f, step),
                              &(Vec2){0});
}
