#include "sim/worldgen/formations.h"

#include "terrain/terrain.h"

#define ELBOW_ROOM 1.1f // between scattered things, so that a player can pass
#define HALF_LANE 1.5f

static void add(Spots *spots, Vec2 point, float facing)
{
    ARRAY_PUSH(*spots, (Spot){.point = point, .facing = facing});
}

static Vec2 polar(float bearing, float distance)
{
    return (Vec2){sine(bearing) * distance, cosine(bearing) * distance};
}

// config/place_parser.h says what each formation's numbers are.
static void add_line(Spots *spots, const float *numbers)
{
    const int count = (int)numbers[0];
    const Vec2 from = {numbers[1], numbers[2]};
    const Vec2 to = {numbers[3], numbers[4]};
    for (int i = 0; i < count; i++) {
        const float share = (float)i / (float)(count - 1);
        add(spots, (Vec2){mix(from.x, to.x, share), mix(from.z, to.z, share)}, 0);
    }
}

// They face the middle. A whole ring has a gap on the side of the entrance.
static void add_ring(Spots *spots, const float *numbers, bool is_arc)
{
    const int count = (int)numbers[0];
    for (int i = 0; i < count; i++) {
        const float bearing =
            is_arc ? mix(numbers[2], numbers[3], (float)i / (float)max_int(count - 1, 1))
                   : 360 * ((float)i + 0.5f) / (float)count;
        add(spots, polar(bearing, numbers[1]), bearing + 180);
    }
}

static bool is_clear_of(const Spots *spots, Vec2 point, float room)
{
    ARRAY_EACH (const Spot, spot, *spots)
        if (vec2_distance(spot->point, point) < spot->room + room + ELBOW_ROOM)
            return false;
    return true;
}

static void add_scatter(Spots *spots, const float *numbers, float room, const Spots *taken,
                        Random *random)
{
    enum { TRIES_EACH = 40 };
    const int count = (int)numbers[0];
    for (int i = 0; i < count * TRIES_EACH && spots->count < count; i++) {
        const float distance =
            sqrtf(random_between(random, square(numbers[1]), square(numbers[2])));
        const Vec2 point = polar(random_between(random, 0, 360), distance);
        if ((point.z < 0 || fabsf(point.x) > HALF_LANE + room) && is_clear_of(taken, point, room) &&
            is_clear_of(spots, point, room))
            ARRAY_PUSH(*spots, (Spot){point, random_between(random, 0, 360), room});
    }
}

static void add_rectangle(Spots *spots, const float *numbers, bool is_hollow)
{
    const Area area = area_between((Cell){(int)numbers[0], (int)numbers[1]},
                                   (Cell){(int)numbers[2], (int)numbers[3]});
    AREA_EACH (cell, area)
        if (!is_hollow || !area_contains(area_grown(area, -1), cell))
            add(spots, cell_corner(cell), 0);
}

// A maze is drawn on a grid in which rooms have odd coordinates, and the walls between them one
// even.
typedef struct Maze {
    int side;
    bool *is_open;
} Maze;

static bool *opening(const Maze *maze, Cell cell)
{
    return &maze->is_open[cell.z * maze->side + cell.x];
}

// A walk that backs up at dead ends, so every room is reached. It begins in the middle, which then
// has one door.
static void carve(const Maze *maze, Random *random)
{
    const Area rooms = {{1, 1}, {maze->side - 2, maze->side - 2}};
    ARRAY(Cell) stack = {0};
    ARRAY_PUSH(stack, (Cell){maze->side / 2, maze->side / 2});
    while (stack.count > 0) {
        const Cell room = stack.items[--stack.count];
        const int first = random_below(random, 4);
        *opening(maze, room) = true;
        for (int i = 0; i < 4; i++) {
            const int direction = turned(2 * first, 2 * i);
            const Cell next = cell_along(room, direction, 2);
            if (!area_contains(rooms, next) || *opening(maze, next))
                continue;
            *opening(maze, cell_along(room, direction, 1)) = true;
            ARRAY_PUSH(stack, room);
            ARRAY_PUSH(stack, next);
            break;
        }
    }
    ARRAY_FREE(stack);
}

// A few walls are knocked through afterwards, so that there is a way round a guard.
static void add_maze(Spots *spots, int rooms, int pitch, Random *random)
{
    const Maze maze = {2 * rooms + 1, NEW(bool, (2 * rooms + 1) * (2 * rooms + 1))};
    carve(&maze, random);
    for (int i = 0; i < rooms / 2; i++) {
        const int x = 2 + 2 * random_below(random, rooms - 1);
        const int z = 1 + 2 * random_below(random, rooms);
        if (z != rooms) // which would be on a line with the middle room
            *opening(&maze, i % 2 ? (Cell){x, z} : (Cell){z, x}) = true;
    }
    *opening(&maze, (Cell){rooms, 2 * rooms}) = true;
    const int half = rooms * pitch / 2;
    const Area all = {{0, 0}, {rooms * pitch, rooms * pitch}};
    AREA_EACH (cell, all) {
        const Cell drawn = {cell.x / pitch * 2 + (cell.x % pitch != 0),
                            cell.z / pitch * 2 + (cell.z % pitch != 0)};
        if (!*opening(&maze, drawn))
            add(spots, (Vec2){(float)(cell.x - half), (float)(cell.z - half)}, 0);
    }
    free(maze.is_open);
}

Spots formation_spots(const LayoutPart *part, float room, const Spots *taken, Random *random)
{
    const float *numbers = part->numbers;
    Spots spots = {0};
    switch (part->formation) {
    case FORMATION_LINE:
        add_line(&spots, numbers);
        break;
    case FORMATION_RING:
        add_ring(&spots, numbers, part->number_count > 2);
        break;
    case FORMATION_SCATTER:
        add_scatter(&spots, numbers, room, taken, random);
        break;
    case FORMATION_FILL:
    case FORMATION_BOX:
        add_rectangle(&spots, numbers, part->formation == FORMATION_BOX);
        break;
    case FORMATION_MAZE:
        add_maze(&spots, (int)numbers[0], (int)numbers[1], random);
        break;
    default:
        for (int i = 0; i + 1 < part->number_count; i += 2)
            add(&spots, (Vec2){numbers[i], numbers[i + 1]}, 0);
    }
    ARRAY_EACH (Spot, spot, spots) {
        const float bearing = random_between(random, 0, 360);
        spot->point =
            vec2_along(spot->point, polar(bearing, 1), part->jitter * random_unit(random));
        spot->facing += part->facing;
        spot->room = room;
    }
    return spots;
}
