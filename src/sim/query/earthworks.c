#include "sim/query/earthworks.h"

#include "sim/query/places.h"

#define DEEPEST_DIG 4.0f // below the ground around

static HeightRange extremes_of(const Terrain *terrain, Area corners)
{
    HeightRange found = {INFINITY, -INFINITY};
    AREA_EACH (corner, corners) {
        const float height = terrain_base_height(terrain, cell_corner(corner));
        found = (HeightRange){min_float(found.low, height), max_float(found.high, height)};
    }
    return found;
}

HeightRange cell_extremes(const Terrain *terrain, Cell cell)
{
    return extremes_of(terrain, corners_of(cell));
}

const char *earthworks_objection(const World *world, Cell cell, float change)
{
    const Terrain *terrain = world->terrain;
    const Area near = area_grown((Area){cell, cell}, 1);
    if (terrain_flags(terrain, cell) & (CELL_OUTSIDE | CELL_BUILD_FLAGS | CELL_SOLID))
        return "Something is in the way";
    const char *objection = place_objection_to_works(world, cell);
    if (objection)
        return objection;
    AREA_EACH (other, near)
        CLAIMS_EACH (claim, world->fixtures, other)
            if (claim->slot != CELL_SLOT_NONE && claim->slot != CELL_SLOT_ROOF)
                return "Too near a building";
    const HeightRange own = cell_extremes(terrain, cell);
    const HeightRange wider =
        extremes_of(terrain, (Area){near.low, {near.high.x + 1, near.high.z + 1}});
    if (change < 0 ? own.high + change < max_float(wider.high, terrain->water_level) - DEEPEST_DIG
                   : own.low + change > wider.low + DEEPEST_DIG)
        return "The sides would cave in";
    return NULL;
}
