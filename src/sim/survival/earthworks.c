#include "sim/survival/earthworks.h"

#include "sim/occupancy.h"
#include "sim/placement.h"

#define DEEPEST_DIG 4.0f // below the ground around
#define MOST_LEVELLED 0.9f
#define FLOOR_STEP 0.25f

typedef struct Extremes {
    float low, high;
} Extremes;

static Area corners_of(Cell cell)
{
    return (Area){cell, {cell.x + 1, cell.z + 1}};
}

static Area around(Cell cell)
{
    return (Area){{cell.x - 1, cell.z - 1}, {cell.x + 1, cell.z + 1}};
}

static Extremes extremes_of(const Terrain *terrain, Area corners)
{
    Extremes found = {INFINITY, -INFINITY};
    AREA_EACH (corner, corners) {
        const float height = terrain_base_height(terrain, (Vec2){(float)corner.x, (float)corner.z});
        found = (Extremes){min_float(found.low, height), max_float(found.high, height)};
    }
    return found;
}

static void reseat(World *world, Cell cell)
{
    for (int row = 0; row < ROW_COUNT(world, Body); row++) {
        Body *body = &ROWS(world, Body)[row];
        const Entity entity = OWNER(world, Body, row);
        const Kind *kind = kind_of(world, entity);
        if (vec2_distance(flat(body->position), cell_centre(cell)) > 3 || !is_alive(world, entity))
            continue;
        if (HAS(world, Drop, entity))
            GET(world, Drop, entity)->landed = false;
        if (is_player(world, entity))
            body->position.y = max_float(body->position.y,
                                         terrain_base_height(world->terrain, flat(body->position)));
        if (!role_in(kind->role, FOR_FIXTURES))
            continue;
        occupancy_leave(world, entity, kind);
        body->position.y = placement_height(world->terrain, kind, flat(body->position));
        occupancy_enter(world, entity, kind);
    }
    placement_free_the_trapped(world);
}

// Brings each corner of the cell into a range.
static void reshape(World *world, Cell cell, Extremes range)
{
    const Area corners = corners_of(cell);
    AREA_EACH (corner, corners)
        terrain_set_corner(
            world->terrain, corner,
            clamp(terrain_corner(world->terrain, corner.x, corner.z), range.low, range.high));
    reseat(world, cell);
}

const char *earthworks_objection(const World *world, Cell cell, float change)
{
    const Terrain *terrain = world->terrain;
    const Area near = around(cell);
    if (terrain_flags(terrain, cell) & (CELL_OUTSIDE | CELL_BUILD_FLAGS | CELL_SOLID))
        return "Something is in the way";
    AREA_EACH (other, near)
        if (piece_at(world, other, STOREY_FLOOR).id || piece_at(world, other, STOREY_STANDING).id)
            return "Too near a building";
    const Extremes own = extremes_of(terrain, corners_of(cell));
    const Extremes wider =
        extremes_of(terrain, (Area){near.low, {near.high.x + 1, near.high.z + 1}});
    if (change < 0 ? own.high + change < max_float(wider.high, terrain->water_level) - DEEPEST_DIG
                   : own.low + change > wider.low + DEEPEST_DIG)
        return "The sides would cave in";
    return NULL;
}

void earthworks_dig(World *world, Cell cell, float change)
{
    const Extremes own = extremes_of(world->terrain, corners_of(cell));
    reshape(world, cell,
            change < 0 ? (Extremes){-INFINITY, own.high + change}
                       : (Extremes){own.low + change, INFINITY});
}

float earthworks_floor_height(const World *world, Cell cell)
{
    const Area near = around(cell);
    AREA_EACH (other, near)
        if (piece_at(world, other, STOREY_FLOOR).id)
            return terrain_corner(world->terrain, other.x, other.z);
    return floorf(terrain_base_height(world->terrain, cell_centre(cell)) / FLOOR_STEP + 0.5f) *
           FLOOR_STEP;
}

bool earthworks_can_level(const World *world, Cell cell)
{
    const float height = earthworks_floor_height(world, cell);
    const Extremes own = extremes_of(world->terrain, corners_of(cell));
    const Area near = around(cell);
    AREA_EACH (other, near)
        if (piece_at(world, other, STOREY_FLOOR).id &&
            terrain_corner(world->terrain, other.x, other.z) != height)
            return false;
    return own.high - height <= MOST_LEVELLED && height - own.low <= MOST_LEVELLED;
}

void earthworks_level(World *world, Cell cell)
{
    const float height = earthworks_floor_height(world, cell);
    reshape(world, cell, (Extremes){height, height});
}
