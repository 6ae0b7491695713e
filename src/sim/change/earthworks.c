#include "sim/change/earthworks.h"

#include "sim/change/occupancy.h"
#include "sim/change/relocate.h"
#include "sim/query/earthworks.h"
#include "sim/query/placement.h"

// Stands whatever is near an area on the ground as it now is. No building is near enough to move.
static void reseat(World *world, Area area)
{
    const Vec2 low = cell_centre(area.low);
    const Vec2 high = cell_centre(area.high);
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        Body *body = ROW(world, Body, row);
        const Entity entity = OWNER(world, Body, row);
        const Vec2 nearest = {clamp(body->position.x, low.x, high.x),
                              clamp(body->position.z, low.z, high.z)};
        if (vec2_distance(flat(body->position), nearest) > 3 || !is_alive(world, entity))
            continue;

        const Kind *kind = kind_of_body(world, body);
        if (is_player(world, entity))
            body->position.y = max_float(body->position.y,
                                         terrain_base_height(world->terrain, flat(body->position)));
        if (kind->role != ROLE_PROP)
            continue;
        occupancy_leave(world, entity, kind);
        body->position.y = placement_height(world->terrain, kind, flat(body->position));
        occupancy_enter(world, entity, kind);
    }
    relocate_the_trapped(world, area_grown(area, 2));
}

// Brings each corner of the cell into a range.
static void reshape(World *world, Cell cell, HeightRange range)
{
    const Area corners = corners_of(cell);
    AREA_EACH (corner, corners)
        terrain_set_corner(
            world->terrain, corner,
            clamp(terrain_corner(world->terrain, corner.x, corner.z), range.low, range.high));
}

void earthworks_dig(World *world, Cell cell, float change)
{
    const HeightRange own = cell_extremes(world->terrain, cell);
    reshape(world, cell,
            change < 0 ? (HeightRange){-INFINITY, own.high + change}
                       : (HeightRange){own.low + change, INFINITY});
    reseat(world, (Area){cell, cell});
}
