#include "sim/query/rooms.h"

#include "terrain/collide.h"

// In cells. A flood that gets further than FLOOD_REACH from where it began has got out.
enum {
    FLOOD_REACH = 127,
    FLOOD_SIDE = 2 * FLOOD_REACH + 2,
    LARGEST_FLOODED_YARD = 16000,
    WIDEST_YARD = 1000
};

typedef struct Flood {
    Cell origin;
    Cells cells;
    uint64_t seen[FLOOD_SIDE * FLOOD_SIDE / 64];
} Flood;

// False if it has been seen before.
static bool see(Flood *flood, Cell cell)
{
    const int bit = (cell.z - flood->origin.z + FLOOD_REACH) * FLOOD_SIDE + cell.x -
                    flood->origin.x + FLOOD_REACH;
    const bool is_new = !(flood->seen[bit / 64] >> bit % 64 & 1U);
    flood->seen[bit / 64] |= (uint64_t)1 << bit % 64;
    return is_new;
}

typedef struct Barriers {
    const World *world;
    int level;
    unsigned closed; // CellFlags
    bool (*stops)(const struct Barriers *barriers, Cell cell);
} Barriers;

// False if it gets out, or comes to more than so many cells.
static bool spread(Flood *flood, const Barriers *barriers, int most)
{
    see(flood, flood->origin);
    ARRAY_PUSH(flood->cells, flood->origin);
    for (int i = 0; i < flood->cells.count; i++) {
        const Cell cell = flood->cells.items[i];
        if (flood->cells.count > most ||
            max_int(abs(cell.x - flood->origin.x), abs(cell.z - flood->origin.z)) == FLOOD_REACH)
            return false;
        for (int side = 0; side < SIDES; side++) {
            const Cell next = cell_to_side(cell, side, 1);
            if (!barriers->stops(barriers, next) && see(flood, next))
                ARRAY_PUSH(flood->cells, next);
        }
    }
    return true;
}

// A post counts where it is part of a wall.
static bool is_wall_of_room(const Barriers *barriers, Cell cell)
{
    const World *world = barriers->world;
    const Space space = {cell, barriers->level};
    const Entity piece = piece_in(world, space, CELL_SLOT_STANDING);
    return is_map_wall(world, space) || (piece.id && is_bearer(kind_of(world, piece)) &&
                                         __builtin_popcount(form_of(world, piece)->arms) >= 2);
}

int room_find(const World *world, Space start, int most, Cells *cells)
{
    const Barriers walls = {.world = world, .level = start.level, .stops = is_wall_of_room};
    Flood flood = {.origin = start.cell};
    const int inside = !is_wall_of_room(&walls, start.cell) && spread(&flood, &walls, most)
                           ? flood.cells.count
                           : 0;
    for (int i = 0; i < inside; i++)
        ARRAY_PUSH(*cells, flood.cells.items[i]);
    for (int i = 0; i < inside; i++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const Cell next = cell_along(flood.cells.items[i], direction, 1);
            if (is_wall_of_room(&walls, next) && see(&flood, next))
                ARRAY_PUSH(*cells, next);
        }
    ARRAY_FREE(flood.cells);
    return inside;
}

int room_comfort(const World *world, Entity bed)
{
    const Space space = space_of(world, bed);
    const float head_height = position_of(world, bed).y + LEVEL_HEIGHT / 2;
    Cells cells = {0};
    const int inside = room_find(world, space, LARGEST_BEDROOM, &cells);
    KindSet counted = {0};
    int comfort = 0;
    bool is_roofed = true;
    for (int i = 0; i < cells.count; i++) {
        is_roofed &=
            i >= inside || is_covered(world, at_height(cell_centre(cells.items[i]), head_height));
        CLAIMS_EACH (claim, world->fixtures, cells.items[i]) {
            const KindId kind = GET(world, Body, claim->entity)->kind;
            if (claim->level != space.level || claim->slot >= CELL_SLOT_HATCH ||
                kind_set_has(&counted, kind))
                continue;
            kind_set_add(&counted, kind);
            comfort += config_kind(world->config, kind)->building.comfort;
        }
    }
    ARRAY_FREE(cells);
    return is_roofed ? comfort : 0;
}

static bool is_closed_by_nature(const Barriers *barriers, Cell cell)
{
    return terrain_flags(barriers->world->terrain, cell) & barriers->closed;
}

static bool is_closed_by_building(const World *world, Cell cell)
{
    const unsigned flags = terrain_flags(world->terrain, cell);
    return flags & CELL_FENCED ||
           (flags & CELL_BUILT && is_upright(kind_standing_in(world, (Space){cell, 0})));
}

static bool is_closed(const Barriers *barriers, Cell cell)
{
    return is_closed_by_nature(barriers, cell) || is_closed_by_building(barriers->world, cell);
}

// How many cells can be walked to, or 0 if there are more than so many.
static int count_reachable(const Barriers *barriers, Cell start, int most)
{
    Flood flood = {.origin = start};
    const int count = spread(&flood, barriers, most) ? flood.cells.count : 0;
    ARRAY_FREE(flood.cells);
    return count;
}

static bool has_building_on_all_sides(const World *world, Cell start)
{
    for (int side = 0; side < SIDES; side++) {
        int steps = 1;
        while (steps < WIDEST_YARD &&
               !is_closed_by_building(world, cell_to_side(start, side, steps)))
            steps++;
        if (steps == WIDEST_YARD)
            return false;
    }
    return true;
}

// Ground that is too wide to flood is judged by a look each way.
bool is_enclosed(const World *world, Vec2 point, bool swims)
{
    if (ROW_COUNT(world, Piece) <= 1) // an island's beacon
        return false;
    const unsigned closed = (closed_to_creatures(swims) | CELL_SOLID) & ~(unsigned)CELL_FENCED;
    const Barriers all = {.world = world, .closed = closed, .stops = is_closed};
    const Barriers natural = {.world = world, .closed = closed, .stops = is_closed_by_nature};
    const int within = count_reachable(&all, cell_at(point), LARGEST_FLOODED_YARD);
    if (within == 0)
        return has_building_on_all_sides(world, cell_at(point));
    return count_reachable(&natural, cell_at(point), 2 * within) == 0;
}
