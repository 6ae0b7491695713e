#include "render/house/light_map.h"

#include <string.h>

#include "render/house/flames.h"
#include "render/house/sides.h"

// An opening shares each of its edges with a wall, and the later of the two counts.
typedef enum Barrier { BARRIER_NONE, BARRIER_WALL, BARRIER_OPENING } Barrier;

enum {
    SIDE = LIGHT_MAP_SIDE,
    LEVEL_NODES = SIDE * SIDE,
    FULL = UINT8_MAX,
    // What light loses on its way.
    STEP_LOSS = FULL / LIGHT_REACH + 1,
    DIAGONAL_LOSS = STEP_LOSS * 141 / 100,
    OPENING_LOSS = STEP_LOSS * 8 / 5,
    LEVEL_LOSS = STEP_LOSS * 5 / 2,
    MOST_FLAMES = UINT8_MAX,
    STRAIGHT_ARMS = 1 << NORTH | 1 << EAST | 1 << SOUTH | 1 << WEST,
};

#define BRIGHTEST_FLAME 9.0f // a kind's `flame`, from which its light spreads the whole reach

// What one cell holds, with a bit for each level.
typedef struct CellLevels {
    uint8_t walls, ceilings;
} CellLevels;

// The cell at each node's south-east, with one more row and column on the other sides.
typedef struct FloorPlan {
    CellLevels cells[SIDE + 1][SIDE + 1];
} FloorPlan;

static bool is_on_map(Cell corner)
{
    return (unsigned)corner.x < SIDE && (unsigned)corner.z < SIDE;
}

static int node_number(int level, Cell corner)
{
    return level * LEVEL_NODES + corner.z * SIDE + corner.x;
}

static Cell nearest_corner(const LightMap *map, Vec2 point)
{
    return (Cell){floor_int(point.x + 0.5f) - map->origin.x,
                  floor_int(point.z + 0.5f) - map->origin.z};
}

static void add_levels(LightMap *map, int levels)
{
    if (levels <= map->levels)
        return;
    ARRAY_RESERVE(map->nodes, levels * LEVEL_NODES);
    memset(map->nodes.items + map->nodes.count, 0,
           (size_t)(levels - map->levels) * LEVEL_NODES * sizeof(LightNode));
    map->levels = levels;
    map->nodes.count = levels * LEVEL_NODES;
}

// On the way from a corner to the next on one side, and back.
static void bar(LightMap *map, int level, Cell corner, int side, Barrier barrier)
{
    for (int end = 0; end < 2; end++) {
        const Cell at = cell_to_side(corner, side, end);
        if (!is_on_map(at))
            continue;
        uint8_t *old = &map->nodes.items[node_number(level, at)].barriers[(side + 2 * end) % SIDES];
        *old = (uint8_t)max_int(*old, (int)barrier);
    }
}

// An arm crosses one edge of its cell. A diagonal one ends on a corner, which goes with neither
// side.
static void bar_arms(LightMap *map, Space local, unsigned arms, Barrier barrier)
{
    static const Cell clockwise[SIDES] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int side = 0; side < SIDES; side++) {
        const int next = (side + 1) % SIDES;
        if (arms >> 2 * side & 1U)
            bar(map, local.level, space_beside(local, clockwise[side]).cell, next, barrier);
        for (int way = 0; way < SIDES && arms >> (2 * side + 1) & 1U; way++)
            bar(map, local.level, space_beside(local, clockwise[next]).cell, way, barrier);
    }
}

static void note_flame(LightMap *map, const World *world, Entity piece, int level)
{
    const Kind *kind = kind_of(world, piece);
    if (kind->building.purpose != PURPOSE_NONE)
        ARRAY_PUSH(map->fires, piece);
    const vec3s position = flame_light_position(world, piece);
    const Cell corner = nearest_corner(map, flat(position));
    if (!is_burning(world, piece) || !is_on_map(corner) || map->flames.count == MOST_FLAMES)
        return;
    // It lights the corners of its cell, unless a wall could stand between.
    const Cell cell = {space_of(world, piece).cell.x - map->origin.x,
                       space_of(world, piece).cell.z - map->origin.z};
    const Area lit = is_walling(kind_standing_in(world, space_of(world, piece)))
                         ? (Area){corner, corner}
                         : (Area){cell, {cell.x + 1, cell.z + 1}};
    const float strength = FULL * min_float(0.5f + 0.5f * kind->item.flame / BRIGHTEST_FLAME, 1);
    AREA_EACH (at, lit) {
        if (!is_on_map(at))
            continue;
        LightNode *node = &map->nodes.items[node_number(level, at)];
        node->lamp = (uint8_t)strength;
        node->flame = (uint8_t)map->flames.count;
    }
    ARRAY_PUSH(map->flames, position);
}

static void note_claim(LightMap *map, const World *world, const Claim *claim, CellLevels *cell)
{
    if (claim->slot >= CELL_SLOT_HATCH)
        return;
    const Kind *kind = kind_of(world, claim->entity);
    const Space local = {{claim->x - map->origin.x, claim->z - map->origin.z}, claim->level};
    const unsigned bit = 1U << claim->level;
    add_levels(map, claim->level + 1);
    if (claim->slot == CELL_SLOT_ROOF || claim->slot == CELL_SLOT_FLOOR)
        cell->ceilings |= (uint8_t)(claim->slot == CELL_SLOT_ROOF ? bit : bit >> 1);
    if (is_bearer(kind) && form_of(world, claim->entity)->arms) {
        const bool is_open =
            has_shape(kind, SHAPE_WINDOW) || GET(world, Piece, claim->entity)->open;
        cell->walls |= (uint8_t)bit;
        bar_arms(map, local, form_of(world, claim->entity)->arms,
                 is_open ? BARRIER_OPENING : BARRIER_WALL);
    }
    if (kind->item.flame > 0)
        note_flame(map, world, claim->entity, claim->level);
}

// A corner is covered if all the cells round it are, but for walls, which a roof need not lie on.
static void cover(LightMap *map, const FloorPlan *plan, Cell corner)
{
    for (int level = 0; level < map->levels; level++) {
        bool has_cover = false;
        bool has_gap = false;
        bool has_hatch = false;
        for (int i = 0; i < SIDES; i++) {
            const CellLevels cell = plan->cells[corner.z + i / 2][corner.x + i % 2];
            const bool is_wall = cell.walls >> level & 1U;
            has_cover |= cell.ceilings >> level != 0;
            has_gap |= !is_wall && cell.ceilings >> level == 0;
            has_hatch |= !is_wall && !(cell.ceilings >> level & 1U);
        }
        LightNode *node = &map->nodes.items[node_number(level, corner)];
        node->is_shut_in = node->is_covered = has_cover && !has_gap;
        node->is_open_above = has_hatch && level + 1 < map->levels;
        node->sky = node->is_covered ? 0 : FULL;
    }
}

static bool take(LightNode *node, const LightNode *from, int loss)
{
    const bool gains_sky = from->sky - loss > node->sky;
    const bool gains_lamp = from->lamp - loss > node->lamp;
    if (gains_sky)
        node->sky = (uint8_t)(from->sky - loss);
    if (gains_lamp) {
        node->lamp = (uint8_t)(from->lamp - loss);
        node->flame = from->flame;
    }
    return gains_sky || gains_lamp;
}

// Across a way that nothing bars, a room is also found to be open.
static bool take_freely(LightNode *node, const LightNode *from, int loss)
{
    const bool opens = node->is_shut_in && !from->is_shut_in;
    node->is_shut_in &= !opens;
    return take(node, from, loss) || opens;
}

static bool take_from_neighbours(LightMap *map, int number)
{
    static const int steps[SIDES] = {-SIDE, 1, SIDE, -1};
    LightNode *node = &map->nodes.items[number];
    bool gains = false;
    for (int side = 0; side < SIDES; side++) {
        const LightNode *next = node + steps[side];
        const int turn = (side + 1) % SIDES;
        if (node->barriers[side] == BARRIER_OPENING)
            gains |= take(node, next, STEP_LOSS + OPENING_LOSS);
        if (node->barriers[side] != BARRIER_NONE)
            continue;
        gains |= take_freely(node, next, STEP_LOSS);
        if (next->barriers[turn] == BARRIER_NONE)
            gains |= take(node, next + steps[turn], DIAGONAL_LOSS);
    }
    if (node->is_open_above)
        gains |= take_freely(node, node + LEVEL_NODES, LEVEL_LOSS);
    if (number >= LEVEL_NODES && node[-LEVEL_NODES].is_open_above)
        gains |= take_freely(node, node - LEVEL_NODES, LEVEL_LOSS);
    return gains;
}

// Back and forth until nothing changes. The rim only gives, and a room that reaches it is open.
static void spread(LightMap *map)
{
    ARRAY(int) inner = {0};
    for (int number = 0; number < map->nodes.count; number++) {
        const Cell corner = {number % SIDE, number / SIDE % SIDE};
        LightNode *node = &map->nodes.items[number];
        if (min_int(corner.x, corner.z) == 0 || max_int(corner.x, corner.z) == SIDE - 1)
            node->is_shut_in = false;
        else if (node->is_covered || map->flames.count > 0)
            ARRAY_PUSH(inner, number);
    }
    for (bool gains = true, backwards = false; gains; backwards = !backwards) {
        gains = false;
        for (int i = 0; i < inner.count; i++)
            gains |= take_from_neighbours(map, inner.items[backwards ? inner.count - 1 - i : i]);
    }
    ARRAY_FREE(inner);
}

void light_map_make(LightMap *map, const World *world, Cell first)
{
    map->origin = (Cell){first.x - LIGHT_REACH, first.z - LIGHT_REACH};
    map->levels = map->nodes.count = map->flames.count = map->fires.count = 0;
    add_levels(map, 1);
    FloorPlan plan = {0};
    const Area cells = {{-1, -1}, {SIDE - 1, SIDE - 1}};
    AREA_EACH (local, cells) {
        const Cell cell = {map->origin.x + local.x, map->origin.z + local.z};
        CellLevels *column = &plan.cells[local.z + 1][local.x + 1];
        if (terrain_flags(world->terrain, cell) & CELL_WALL) {
            column->walls = 1;
            bar_arms(map, (Space){local, 0}, STRAIGHT_ARMS, BARRIER_WALL);
        }
        CLAIMS_EACH (claim, world->fixtures, cell)
            note_claim(map, world, claim, column);
    }
    const Area corners = {{0, 0}, {SIDE - 1, SIDE - 1}};
    AREA_EACH (corner, corners)
        cover(map, &plan, corner);
    spread(map);
}

void light_map_free(LightMap *map)
{
    ARRAY_FREE(map->nodes);
    ARRAY_FREE(map->flames);
    ARRAY_FREE(map->fires);
}

const LightNode *light_map_node(const LightMap *map, int level, Vec2 point)
{
    const Cell corner = nearest_corner(map, point);
    const bool is_within = level < map->levels && min_int(corner.x, corner.z) > 0 &&
                           max_int(corner.x, corner.z) < SIDE - 1;
    return is_within ? &map->nodes.items[node_number(level, corner)] : NULL;
}

// The node itself if something is in the way.
static const LightNode *node_beside(const LightNode *node, int side)
{
    const Cell step = side_step(side);
    return node->barriers[side] == BARRIER_NONE ? node + step.z * SIDE + step.x : node;
}

vec3s light_map_keep_to_side(const LightMap *map, int level, vec3s middle, vec3s point)
{
    const LightNode *own = light_map_node(map, level, flat(middle));
    const Cell from = nearest_corner(map, flat(middle));
    const Cell to = nearest_corner(map, flat(point));
    if (own && to.x != from.x && own->barriers[to.x > from.x ? EAST_SIDE : WEST_SIDE])
        point.x = middle.x;
    if (own && to.z != from.z && own->barriers[to.z > from.z ? SOUTH_SIDE : NORTH_SIDE])
        point.z = middle.z;
    return point;
}

// The map knows how far the light has come on the level. This adds the height, and the angle.
static float lamplight_on(vec3s flame, float left, vec3s point, vec3s normal)
{
    const vec3s towards = glms_vec3_sub(flame, point);
    const float walked = max_float(1 - left, vec2_length(flat(towards)) / LIGHT_REACH);
    const float distance = sqrtf(square(walked) + square(towards.y / LIGHT_REACH));
    const float facing = glms_vec3_dot(normal, glms_vec3_normalize(towards));
    return positive_part(1 - distance) * (0.85f + 0.15f * facing);
}

Lighting light_map_sample(const LightMap *map, int level, vec3s point, vec3s normal)
{
    const LightNode *own = light_map_node(map, level, flat(point));
    if (!own)
        return (Lighting){0};
    const Vec2 offset = {point.x - floorf(point.x + 0.5f), point.z - floorf(point.z + 0.5f)};
    const int across = offset.x > 0 ? EAST_SIDE : WEST_SIDE;
    const int down = offset.z > 0 ? SOUTH_SIDE : NORTH_SIDE;
    const LightNode *beside = node_beside(own, across);
    const LightNode *below = node_beside(own, down);
    const LightNode *far = beside == own ? below : node_beside(beside, down);
    const LightNode *const corners[] = {own, beside, below, far};
    Lighting lighting = {0};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        const float weight = (i % 2 ? fabsf(offset.x) : 1 - fabsf(offset.x)) *
                             (i / 2 ? fabsf(offset.z) : 1 - fabsf(offset.z));
        lighting.shelter += weight * (float)(FULL - corners[i]->sky) / FULL;
        if (corners[i]->lamp)
            lighting.lamplight +=
                weight * lamplight_on(map->flames.items[corners[i]->flame],
                                      (float)corners[i]->lamp / FULL, point, normal);
    }
    return (Lighting){min_float(lighting.shelter, 1), min_float(lighting.lamplight, 1)};
}

uint64_t light_map_hash(const LightMap *map)
{
    enum { OVERHANG = 2 };
    const Area patch = {{LIGHT_REACH, LIGHT_REACH},
                        {LIGHT_REACH + PATCH_SIZE, LIGHT_REACH + PATCH_SIZE}};
    const Area corners = area_grown(patch, OVERHANG);
    uint64_t hash = 0;
    for (int level = 0; level < map->levels; level++)
        AREA_EACH (corner, corners) {
            const LightNode *node = &map->nodes.items[node_number(level, corner)];
            hash = hash_mix(hash, (uint64_t)(node->sky << 16 | node->lamp << 8 | node->is_shut_in));
        }
    return hash;
}
