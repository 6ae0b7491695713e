#include "sim/query/heights.h"

#include "sim/query/earthworks.h"
#include "sim/query/support.h"

#define FREEBOARD 0.3f       // of a floor over water
#define DEEPEST_SINKING 0.6f // of a wall's base, into a slope
#define TALLEST_FOOTING 2.5f // that a wall takes on, to stay level with other walls
#define WALL_STEP 0.5f       // by which one that follows a slope rises

// The highest of each sort, in and beside some cells; minus infinity where there is none.
typedef struct Adjoining {
    float cover;  // floors or, for a roof, roofs
    float wall;   // the bases of walls and posts
    float bearer; // the tops of those on the level beneath
    HeightRange ground;
} Adjoining;

static void adjoin(const World *world, const Claim *claim, const Kind *kind, int level,
                   Adjoining *found)
{
    const bool is_roof = has_shape(kind, SHAPE_ROOF);
    const float height = position_of(world, claim->entity).y;
    const bool bears =
        claim->slot == CELL_SLOT_STANDING && is_bearer(kind_of(world, claim->entity));
    if (claim->level == level && claim->slot == (is_roof ? CELL_SLOT_ROOF : CELL_SLOT_FLOOR))
        found->cover = max_float(found->cover, height);
    else if (bears && claim->level == (is_roof ? level : level - 1))
        found->bearer = max_float(found->bearer, height + LEVEL_HEIGHT);
    else if (bears && claim->level == level)
        found->wall = max_float(found->wall, height);
}

static float dry_ground(const Terrain *terrain, Cell cell, float height)
{
    return terrain_flags(terrain, cell) & CELL_DEEP
               ? max_float(height, terrain->water_level + FREEBOARD)
               : height;
}

// A floor clears the highest corner, and a wall goes by the middle.
static float ground_for(const Terrain *terrain, const Kind *kind, Cell cell)
{
    if (has_shape(kind, SHAPE_FLOOR))
        return max_float(cell_extremes(terrain, cell).high, terrain->water_level + FREEBOARD);
    return dry_ground(terrain, cell, terrain_base_height(terrain, cell_centre(cell)));
}

static Adjoining find_adjoining(const World *world, const Kind *kind, int level, const Cell *cells,
                                int count, Entity ignored)
{
    Adjoining found = {.cover = -INFINITY,
                       .wall = -INFINITY,
                       .bearer = -INFINITY,
                       .ground = {INFINITY, -INFINITY}};
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        const Area near = area_grown((Area){*cell, *cell}, 1);
        AREA_EACH (other, near)
            CLAIMS_EACH (claim, world->fixtures, other)
                if (claim->entity.id != ignored.id)
                    adjoin(world, claim, kind, level, &found);
        const float ground = ground_for(world->terrain, kind, *cell);
        found.ground = (HeightRange){min_float(found.ground.low, ground),
                                     max_float(found.ground.high, ground)};
    }
    return found;
}

// Of the head of a flight on the ground floor that ends in one cell and leads into the next; or
// minus infinity.
static float head_of_flight(const World *world, Cell into, Cell from)
{
    const Entity flight = piece_at(world, from, CELL_SLOT_STANDING);
    if (!flight.id || !has_shape(kind_of(world, flight), SHAPE_STAIRS) ||
        !cell_equal(cell_to_side(last_cell_of(world, flight), side_faced_by(world, flight), 1),
                    into))
        return -INFINITY;
    return position_of(world, flight).y + kind_of(world, flight)->height;
}

// The same, or of a floor there.
static float height_led_up_to(const World *world, Cell into, Cell from)
{
    const Entity floor = piece_at(world, from, CELL_SLOT_FLOOR);
    return max_float(head_of_flight(world, into, from),
                     floor.id ? position_of(world, floor).y : -INFINITY);
}

// Of a flight that leads into a rectangle of cells from outside it, or minus infinity.
static float landing_height(const World *world, const Cell *cells, int count)
{
    const Area area = area_between(cells[0], cells[count - 1]);
    float height = -INFINITY;
    for (const Cell *cell = cells; cell < cells + count; cell++)
        for (int side = 0; side < SIDES; side++)
            if (!area_contains(area, cell_to_side(*cell, side, 1)))
                height =
                    max_float(height, head_of_flight(world, *cell, cell_to_side(*cell, side, 1)));
    return height;
}

static float raised_height(const World *world, const Adjoining *found, Space beneath,
                           const Cell *cells, int count)
{
    if (found->wall > -INFINITY)
        return found->wall;
    if (found->bearer > -INFINITY)
        return found->bearer;
    for (const Cell *cell = cells; cell < cells + count; cell++) {
        const Support support = support_over(world, (Space){*cell, beneath.level}, NAN);
        if (support.strength > 0)
            return support.height;
    }
    return found->ground.high + LEVEL_HEIGHT * (float)(beneath.level + 1);
}

float common_height(const World *world, const Kind *kind, int level, const Cell *cells, int count,
                    Entity ignored)
{
    const bool is_roof = has_shape(kind, SHAPE_ROOF);
    const bool is_floor = has_shape(kind, SHAPE_FLOOR);
    if (count == 0 || !(is_roof || is_floor || is_bearer(kind)))
        return NAN;
    const Adjoining found = find_adjoining(world, kind, level, cells, count, ignored);
    if (found.cover > -INFINITY)
        return found.cover;
    if (is_roof || level > 0)
        return raised_height(world, &found, (Space){.level = is_roof ? level : level - 1}, cells,
                             count);
    if (is_floor)
        return max_float(found.ground.high,
                         found.wall > -INFINITY ? found.wall : landing_height(world, cells, count));
    if (found.wall > -INFINITY)
        return found.wall;
    return found.ground.high - found.ground.low <= TALLEST_FOOTING ? found.ground.high : NAN;
}

static bool adjoins_floor(const World *world, Cell cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (piece_at(world, cell_along(cell, direction, 1), CELL_SLOT_FLOOR).id)
            return true;
    return false;
}

// A floor that has run into the hillside goes on as a terrace, and a wall that has left its level
// follows the slope.
static float ground_floor_height(const World *world, const PlacedPiece *piece, float datum)
{
    const Cell cell = piece->space.cell;
    const float ground = ground_for(world->terrain, piece->kind, cell);
    if (has_shape(piece->kind, SHAPE_FLOOR))
        return datum >= terrain_base_height(world->terrain, cell_centre(cell)) - FLOOR_THICKNESS / 2
                   ? datum
                   : ground;
    if (datum >= ground - DEEPEST_SINKING &&
        (datum <= ground + TALLEST_FOOTING || adjoins_floor(world, cell)))
        return datum;
    return floorf(ground / WALL_STEP + 0.5f) * WALL_STEP;
}

// It sinks, or rises, to end level with the floor or the flight that it leads to. On bare ground it
// rises as far as it has to, on legs.
static float stairs_height(const World *world, const PlacedPiece *piece, float base)
{
    const Kind *kind = piece->kind;
    const Cell landing = cell_to_side(piece->space.cell, side_faced(piece->yaw), cells_taken(kind));
    const float highest =
        base +
        (is_on_bare_ground(world, piece->space) ? LONGEST_LEGS : TALLEST_FOOTING - DEEPEST_SINKING);
    float height = base;
    CLAIMS_EACH (claim, world->fixtures, landing) {
        const bool is_landing = claim->slot == CELL_SLOT_FLOOR ||
                                (has_shape(kind_of(world, claim->entity), SHAPE_STAIRS) &&
                                 cell_equal(space_of(world, claim->entity).cell, landing));
        const float foot = position_of(world, claim->entity).y - kind->height;
        if (is_landing && claim->level <= piece->space.level + needs_hatch(kind) &&
            foot + kind->height > base + FLOOR_THICKNESS && foot <= highest)
            height = height == base ? foot : max_float(height, foot);
    }
    return height;
}

// Of whatever is under it in its own cell.
static float standing_height(const World *world, Space space, Vec2 place)
{
    const Entity floor = piece_in(world, space, CELL_SLOT_FLOOR);
    const Entity below = piece_in(world, space_above(space, -1), CELL_SLOT_STANDING);
    if (floor.id)
        return position_of(world, floor).y;
    if (below.id && (is_bearer(kind_of(world, below)) || needs_hatch(kind_of(world, below))))
        return position_of(world, below).y + LEVEL_HEIGHT;
    return terrain_base_height(world->terrain, place) + LEVEL_HEIGHT * (float)space.level;
}

float piece_height(const World *world, const PlacedPiece *piece, Vec2 place, float datum)
{
    const Kind *kind = piece->kind;
    const Space space = piece->space;
    const bool is_floor = has_shape(kind, SHAPE_FLOOR);
    if (has_shape(kind, SHAPE_ROOF) || (is_floor && space.level > 0))
        return datum;
    const bool is_floored = piece_in(world, space, CELL_SLOT_FLOOR).id;
    if (space.level == 0 && (is_floor || (is_bearer(kind) && !is_floored)))
        return ground_floor_height(world, piece, datum);
    const float base = standing_height(world, space, place);
    const Space behind = space_behind(piece);
    if (is_bearer(kind) && !is_floored && fabsf(datum - base) <= LEVEL_HEIGHT / 2)
        return datum;
    if (has_shape(kind, SHAPE_STAIRS) && is_on_bare_ground(world, space))
        return stairs_height(world, piece,
                             max_float(base, height_led_up_to(world, space.cell, behind.cell)));
    if (has_shape(kind, SHAPE_STAIRS))
        return stairs_height(world, piece,
                             is_floored ? base : standing_height(world, behind, place));
    if (!has_shape(kind, SHAPE_HUNG))
        return base;
    const Entity wall = piece_in(world, behind, CELL_SLOT_STANDING);
    return (wall.id && !is_floored ? position_of(world, wall).y : base) + HANGING_HEIGHT;
}
