#include "terrain/collide.h"

#include "terrain/ray.h"

// Bodies are pushed this far clear, which is more than a float's step at the far edge of the
// largest map. So a body that has been pushed out is found to fit.
#define SKIN 0.001f

enum { PUSHES = 6 };

// The floor of a wall, or of the bank of a pool, where it is nearest to the body. A slope is not
// a ledge, and gives minus infinity.
static float ledge_height(const Terrain *terrain, Cell cell, Vec2 point)
{
    const float lift = cell_lift(terrain_flags(terrain, cell));
    const bool sheer = lift > 0 || lift > cell_lift(terrain_flags(terrain, cell_at(point)));
    return sheer ? terrain_base_height(terrain, cell_nearest_point(cell, point)) + lift : -INFINITY;
}

typedef struct Overlap {
    float depth;
    Vec2 away; // not of unit length, and zero if the centre is inside a cell
} Overlap;

static void keep_deeper(Overlap *deepest, Vec2 away, float reach)
{
    const float squared = vec2_dot(away, away);
    if (squared >= square(reach))
        return;
    const float depth = reach - sqrtf(squared);
    if (depth > deepest->depth)
        *deepest = (Overlap){depth, away};
}

static bool is_level_with(const Block *block, Footprint body, Vec2 point)
{
    const HeightRange heights = block_heights(block, point, body.radius);
    return heights.high > body.climb && heights.low < body.head - SKIN;
}

static bool covers(const Block *block, Footprint body, Vec2 point)
{
    return vec2_distance(point, block_nearest_point(block, point)) < body.radius - SKIN;
}

static Overlap deepest_overlap(const Terrain *terrain, Footprint body, Vec2 point)
{
    const bool climbs = body.climb > -INFINITY;
    const Area area = area_around(point, body.radius);
    Overlap deepest = {0};
    AREA_EACH (cell, area) {
        const unsigned flags = terrain_flags(terrain, cell);
        if (flags & body.closed || (climbs && ledge_height(terrain, cell, point) > body.climb))
            keep_deeper(&deepest, vec2_sub(point, cell_nearest_point(cell, point)), body.radius);
        if (climbs && flags & CELL_BUILT)
            BLOCKS_EACH (block, terrain, cell)
                if (is_level_with(block, body, point))
                    keep_deeper(&deepest, vec2_sub(point, block_nearest_point(block, point)),
                                body.radius);
        if (!(flags & CELL_SOLID))
            continue;
        SOLIDS_EACH (link, terrain, cell)
            if (link->solid.top > body.climb)
                keep_deeper(&deepest, vec2_sub(point, link->solid.centre),
                            body.radius + link->solid.radius);
    }
    return deepest;
}

bool collide_fits(const Terrain *terrain, Footprint body, Vec2 point)
{
    return deepest_overlap(terrain, body, point).depth < SKIN / 2;
}

bool collide_push_out(const Terrain *terrain, Footprint body, Vec2 *point)
{
    for (int i = 0; i < PUSHES; i++) {
        const Overlap overlap = deepest_overlap(terrain, body, *point);
        if (overlap.depth < SKIN / 2)
            return true;
        if (vec2_is_zero(overlap.away))
            return false;
        *point = vec2_along(*point, vec2_unit(overlap.away), overlap.depth + SKIN);
    }
    return false;
}

// No step is as long as the radius, so the centre never reaches a surface, let alone crosses it.
Vec2 collide_slide(const Terrain *terrain, Footprint body, Vec2 from, Vec2 move)
{
    const int steps = 1 + (int)(vec2_length(move) / (body.radius * 0.5f));
    const Vec2 step = vec2_scale(move, 1 / (float)steps);
    for (int i = 0; i < steps; i++) {
        Vec2 next = vec2_add(from, step);
        if (!collide_push_out(terrain, body, &next) || vec2_distance(from, next) > body.radius)
            break;
        from = next;
    }
    return from;
}

const Block *collide_block_underfoot(const Terrain *terrain, Footprint body, Vec2 point)
{
    const Area area = area_around(point, body.radius);
    const Block *highest = NULL;
    float floor = -INFINITY;
    AREA_EACH (cell, area) {
        if (!(terrain_flags(terrain, cell) & CELL_BUILT))
            continue;
        BLOCKS_EACH (block, terrain, cell) {
            const float top = block_heights(block, point, body.radius).high;
            if (top > floor && top <= body.climb && covers(block, body, point)) {
                highest = block;
                floor = top;
            }
        }
    }
    return highest;
}

float collide_ceiling(const Terrain *terrain, Footprint body, Vec2 point)
{
    const Area area = area_around(point, body.radius);
    float ceiling = INFINITY;
    AREA_EACH (cell, area) {
        if (!(terrain_flags(terrain, cell) & CELL_BUILT))
            continue;
        BLOCKS_EACH (block, terrain, cell) {
            const float bottom = block_heights(block, point, body.radius).low;
            if (bottom >= body.head - SKIN && covers(block, body, point))
                ceiling = min_float(ceiling, bottom);
        }
    }
    return ceiling;
}

// The ground, ledges and solids.
static float natural_floor(const Terrain *terrain, Footprint body, Vec2 point)
{
    const Area area = area_around(point, body.radius);
    float floor = terrain_height(terrain, point);
    AREA_EACH (cell, area) {
        if (!terrain_contains(terrain, cell))
            continue;
        const float ledge = ledge_height(terrain, cell, point);
        if (ledge <= body.climb &&
            vec2_distance(point, cell_nearest_point(cell, point)) < body.radius - SKIN)
            floor = max_float(floor, ledge);
        SOLIDS_EACH (link, terrain, cell)
            if (link->solid.top <= body.climb &&
                vec2_distance(point, link->solid.centre) < body.radius + link->solid.radius - SKIN)
                floor = max_float(floor, link->solid.top);
    }
    return floor;
}

float collide_floor(const Terrain *terrain, Footprint body, Vec2 point)
{
    const Block *block = collide_block_underfoot(terrain, body, point);
    return max_float(natural_floor(terrain, body, point),
                     block ? block_heights(block, point, body.radius).high : -INFINITY);
}

float collide_resting_place(const Terrain *terrain, vec3s above, float jump)
{
    const float hair = 0.01f;
    const Vec2 point = flat(above);
    const Cell cell = cell_at(point);
    Footprint centre = {.radius = hair, .climb = above.y + hair, .head = INFINITY};
    const Blocks none = {0};
    const Blocks *blocks = terrain_contains(terrain, cell) ? terrain_blocks(terrain, cell) : &none;
    float trodden = terrain_base_height(terrain, point);
    ARRAY_EACH (const Block, block, *blocks) {
        const float top = block_heights(block, point, 0).high;
        if (block_is_trodden(block) && top <= centre.climb && covers(block, centre, point))
            trodden = max_float(trodden, top);
    }
    centre.climb = min_float(centre.climb, trodden + jump);
    float rest = min_float(natural_floor(terrain, centre, point), trodden + jump);
    ARRAY_EACH (const Block, block, *blocks) {
        const float top = block_heights(block, point, 0).high;
        if (block->type != BLOCK_ROOF && top <= centre.climb && covers(block, centre, point))
            rest = max_float(rest, top);
    }
    return rest;
}

static bool is_wall(const Terrain *terrain, Footprint body, Cell cell)
{
    const unsigned flags = terrain_flags(terrain, cell);
    if (body.climb == -INFINITY)
        return flags & (CELL_WALL | CELL_FENCED);
    if (flags & CELL_BUILT)
        BLOCKS_EACH (block, terrain, cell)
            if (block->type == BLOCK_WALL && is_level_with(block, body, cell_centre(cell)) &&
                covers(block, body, cell_centre(cell)))
                return true;
    return flags & CELL_WALL && ledge_height(terrain, cell, cell_centre(cell)) > body.climb;
}

// Pushes the point free, unless that would carry it through a wall.
static bool settle(const Terrain *terrain, Footprint body, Vec2 *point)
{
    const Vec2 start = *point;
    if (!collide_push_out(terrain, body, point))
        return false;
    CellWalk walk = cell_walk(start, *point);
    while (cell_walk_next(&walk))
        if (is_wall(terrain, body, walk.cell))
            return false;
    return true;
}

// A flood from the wanted cell, which may leave a wall that it starts in but never enters one.
typedef struct FitSearch {
    Cell origin;
    bool seen[2 * FIT_SEARCH_RADIUS + 1][2 * FIT_SEARCH_RADIUS + 1];
    ARRAY(Cell) queue;
} FitSearch;

static void spread_from(FitSearch *search, const Terrain *terrain, Footprint body, Cell cell)
{
    static const Cell sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Cell next = {cell.x + sides[i].x, cell.z + sides[i].z};
        const Cell offset = {next.x - search->origin.x, next.z - search->origin.z};
        if (abs(offset.x) > FIT_SEARCH_RADIUS || abs(offset.z) > FIT_SEARCH_RADIUS ||
            !terrain_contains(terrain, next) ||
            (is_wall(terrain, body, next) && !is_wall(terrain, body, cell)))
            continue;
        bool *seen = &search->seen[offset.z + FIT_SEARCH_RADIUS][offset.x + FIT_SEARCH_RADIUS];
        if (!*seen)
            ARRAY_PUSH(search->queue, next);
        *seen = true;
    }
}

bool collide_nearest_fit(const Terrain *terrain, Footprint body, Vec2 wanted, Vec2 *found)
{
    return collide_nearest_fit_among(terrain, body, (CellFilter){0}, wanted, found);
}

bool collide_nearest_fit_among(const Terrain *terrain, Footprint body, CellFilter filter,
                               Vec2 wanted, Vec2 *found)
{
    *found = wanted;
    if (settle(terrain, body, found))
        return true;

    const float inset = 0.01f;
    FitSearch search = {.origin = {min_int((int)wanted.x, terrain->width - 1),
                                   min_int((int)wanted.z, terrain->depth - 1)}};
    float best = INFINITY;
    ARRAY_PUSH(search.queue, search.origin);
    for (int i = 0; i < search.queue.count; i++) {
        const Cell cell = search.queue.items[i];
        const Vec2 nearest = cell_nearest_point(cell, wanted);
        if (vec2_distance(nearest, wanted) >= best)
            continue;
        Vec2 tries[] = {vec2_along(nearest, vec2_sub(cell_centre(cell), nearest), inset),
                        cell_centre(cell)};
        const bool is_worth_trying = !filter.passes || filter.passes(filter.context, cell);
        for (int j = 0; is_worth_trying && j < COUNT_OF(tries); j++)
            if (settle(terrain, body, &tries[j]) && vec2_distance(tries[j], wanted) < best) {
                best = vec2_distance(tries[j], wanted);
                *found = tries[j];
            }
        spread_from(&search, terrain, body, cell);
    }
    ARRAY_FREE(search.queue);
    return best < INFINITY;
}
