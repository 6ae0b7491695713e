#include "sim/query/drag_area.h"

#include "sim/query/builder_sight.h"
#include "terrain/ray.h"

enum { LONGEST_DRAG = 24 }; // cells

// True for what is dragged over a whole rectangle, and not along a line.
static bool is_sheet(const Kind *kind)
{
    return has_shape(kind, SHAPE_FLOOR) || has_shape(kind, SHAPE_ROOF) ||
           has_shape(kind, SHAPE_RUG);
}

static bool is_plain_run(const Kind *kind)
{
    return (has_shape(kind, SHAPE_WALL) || has_shape(kind, SHAPE_FENCE)) &&
           kind->building.purpose != PURPOSE_DOOR;
}

bool can_be_dragged(const Kind *kind)
{
    return is_sheet(kind) || is_plain_run(kind);
}

// At a wall that the crosshair is on. Otherwise over the ground, if it began there, or else at the
// height at which it began.
static Cell find_end(const World *world, Entity who, const Drag *drag)
{
    const Kind *kind = config_kind(world->config, drag->kind);
    const Terrain *terrain = world->terrain;
    Sight sight = sight_of(world, who, kind,
                           kind_of(world, who)->survival.build_range + ROOT_TWO * LONGEST_DRAG);
    const Entity first = piece_in(world, (Space){drag->cell, drag->level}, cell_slot_of(kind));
    const float to_ground =
        ray_cast_at_ground(terrain, sight.eye, sight_point(&sight, sight.range)).share *
        sight.range;
    const float to_level =
        sight_to_height(&sight, drag->is_on_ground ? terrain->water_level : drag->aim_height);
    const float distance = min_float(min_float(to_ground, to_level), sight.range);
    Cell end = cell_at(flat(sight_point(&sight, distance - SIGHT_SKIN)));
    const bool began_on_wall = !drag->is_on_ground && first.id &&
                               fabsf(drag->aim_height - position_of(world, first).y) > SIGHT_SKIN;
    if (first.id && sight.piece.id == first.id && !began_on_wall && !drag->replaces)
        sight_cast(&sight, min_float(sight.distance + ROOT_TWO, sight.range));
    if (sight.piece.id && sight.piece.id == first.id) {
        end = began_on_wall || drag->replaces ? drag->cell : end;
    } else if (sight.piece.id && (is_upright(kind_of(world, sight.piece)) || drag->replaces) &&
               (began_on_wall || drag->replaces || has_shape(kind, SHAPE_ROOF) ||
                sight.distance < distance) &&
               abs(space_of(world, sight.piece).level - drag->level) <= 1) {
        end = space_of(world, sight.piece).cell;
    }
    const Area allowed = area_overlap(area_grown((Area){drag->cell, drag->cell}, LONGEST_DRAG - 1),
                                      terrain_area(terrain));
    return (Cell){clamp_int(end.x, allowed.low.x, allowed.high.x),
                  clamp_int(end.z, allowed.low.z, allowed.high.z)};
}

// A wall goes straight unless the drag is well off the line, and then it goes round the rectangle.
void drag_add_cells(const World *world, Entity who, const Drag *drag, Cells *cells)
{
    const Kind *kind = config_kind(world->config, drag->kind);
    const Cell start = drag->cell;
    Cell end = find_end(world, who, drag);
    const Cell size = {abs(end.x - start.x), abs(end.z - start.z)};
    const int across = min_int(size.x, size.z);
    if (!is_sheet(kind) && (across < 2 || 6 * across < max_int(size.x, size.z)))
        end = size.x > size.z ? (Cell){end.x, start.z} : (Cell){start.x, end.z};
    cells_add_area(cells, area_between(start, end), !is_sheet(kind));
}
