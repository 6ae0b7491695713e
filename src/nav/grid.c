#include "nav/grid.h"

#include "terrain/collide.h"
#include "terrain/ray.h"

unsigned grid_closing_flags(bool swims)
{
    return closed_to_creatures(swims) | CELL_SOLID;
}

static Bitmap bitmap_new(int words, int lines)
{
    return (Bitmap){NEW(uint64_t, (words + 2) * (lines + 2) + 1), words + 2};
}

void grid_init(Grid *grid, const Terrain *terrain, BodyClass body)
{
    const Cell blocks = {(terrain->width + BLOCK_SIDE - 1) / BLOCK_SIDE,
                         (terrain->depth + BLOCK_SIDE - 1) / BLOCK_SIDE};
    *grid = (Grid){.body = body,
                   .width = terrain->width,
                   .depth = terrain->depth,
                   .blocks = blocks,
                   .rows = bitmap_new(blocks.x, blocks.z * BLOCK_SIDE),
                   .columns = bitmap_new(blocks.z, blocks.x * BLOCK_SIDE)};
}

void grid_free(Grid *grid)
{
    free(grid->rows.words);
    free(grid->columns.words);
}

// It swaps the off-diagonal quarters, then those of each quarter, and so on.
static void transpose(uint64_t lines[BLOCK_SIDE])
{
    uint64_t low_halves = UINT32_MAX;
    for (int half = BLOCK_SIDE / 2; half > 0; half /= 2, low_halves ^= low_halves << half)
        for (int i = 0; i < BLOCK_SIDE; i = (i + half + 1) & ~half) {
            const uint64_t differing = (lines[i] >> half ^ lines[i + half]) & low_halves;
            lines[i] ^= differing << half;
            lines[i + half] ^= differing;
        }
}

static bool store_block(Grid *grid, Cell block, uint64_t lines[BLOCK_SIDE])
{
    bool differs = false;
    for (int i = 0; i < BLOCK_SIDE; i++) {
        uint64_t *word = bitmap_word(&grid->rows, block.z * BLOCK_SIDE + i, block.x);
        differs |= *word != lines[i];
        *word = lines[i];
    }
    transpose(lines);
    for (int i = 0; i < BLOCK_SIDE; i++)
        *bitmap_word(&grid->columns, block.x * BLOCK_SIDE + i, block.z) = lines[i];
    return differs;
}

bool grid_read_terrain(Grid *grid, const Terrain *terrain, Cell block)
{
    const unsigned closed = grid_closing_flags(grid->body.swims);
    const Cell first = {block.x * BLOCK_SIDE, block.z * BLOCK_SIDE};
    uint64_t lines[BLOCK_SIDE] = {0};
    for (int z = 0; z < min_int(BLOCK_SIDE, grid->depth - first.z); z++) {
        const uint8_t *flags = &terrain->flags[terrain_index(terrain, first) + z * terrain->width];
        uint64_t line = 0;
        for (int x = min_int(BLOCK_SIDE, grid->width - first.x) - 1; x >= 0; x--)
            line = 2 * line + !(flags[x] & closed);
        lines[z] = line;
    }
    return store_block(grid, block, lines);
}

bool grid_widen(Grid *grid, const Grid *narrowest, Cell block)
{
    const int span = grid->body.span;
    const int north = block.z * BLOCK_SIDE;
    uint64_t lines[BLOCK_SIDE + MAX_SPAN] = {0};
    for (int z = 0; z < min_int(BLOCK_SIDE + span - 1, grid->depth - north); z++) {
        const uint64_t *words = bitmap_word(&narrowest->rows, north + z, block.x);
        lines[z] = words[0];
        for (int x = 1; x < span; x++)
            lines[z] &= words[0] >> x | words[1] << (BLOCK_SIDE - x);
    }
    for (int z = 0; z < BLOCK_SIDE; z++)
        for (int below = 1; below < span; below++)
            lines[z] &= lines[z + below];
    return store_block(grid, block, lines);
}

bool grid_has_open_node(const Grid *grid, Area area)
{
    const int east = min_int(area.high.x, grid->width - 1);
    for (int z = max_int(area.low.z, 0); z <= min_int(area.high.z, grid->depth - 1); z++)
        for (int x = max_int(area.low.x, 0); x <= east; x += BITS_READ)
            if (bitmap_read(&grid->rows, z, x) << (BLOCK_SIDE - min_int(east - x + 1, BITS_READ)))
                return true;
    return false;
}

// A node already allows for all but the last half metre of a radius. This is most of the rest.
static float clearance_of(const Grid *grid, float radius)
{
    return 0.9f * (radius - (float)(grid->body.span - 1) / 2);
}

// The band that a body sweeps is checked a line of bits at a time. Here x runs along the lines, and
// z across them.
static inline bool band_is_open(const Bitmap *bitmap, Cell size, Vec2 from, Vec2 to,
                                float clearance)
{
    const Vec2 way = vec2_sub(to, from);
    const float length = max_float(vec2_length(way), 1e-6f);
    const Vec2 margin = {clearance * fabsf(way.z) / length, clearance * fabsf(way.x) / length};
    const Vec2 low = {min_float(from.x, to.x) - margin.x, min_float(from.z, to.z) - margin.z};
    const Vec2 high = {max_float(from.x, to.x) + margin.x, max_float(from.z, to.z) + margin.z};
    if (!(low.x >= 0 && low.z >= 0 && high.x < (float)size.x && high.z < (float)size.z))
        return false;
    const float across = fabsf(way.z) > 1e-4f ? way.z : 1e-4f;
    const float slope = way.x / across;
    const float half_run = clearance * length / fabsf(across) + fabsf(slope) / 2;
    for (int line = (int)low.z; line <= (int)high.z; line++) {
        const float middle = from.x + ((float)line + 0.5f - from.z) * slope;
        if (!bitmap_is_full(bitmap, line, (int)clamp(middle - half_run, low.x, high.x),
                            (int)clamp(middle + half_run, low.x, high.x)))
            return false;
    }
    return true;
}

bool grid_line_is_open(const Grid *grid, float radius, Vec2 from, Vec2 to)
{
    const float clearance = clearance_of(grid, radius);
    from = grid_space(grid, from);
    to = grid_space(grid, to);
    if (fabsf(to.x - from.x) >= fabsf(to.z - from.z))
        return band_is_open(&grid->rows, (Cell){grid->width, grid->depth}, from, to, clearance);
    return band_is_open(&grid->columns, (Cell){grid->depth, grid->width}, (Vec2){from.z, from.x},
                        (Vec2){to.z, to.x}, clearance);
}

// The share of a line that lies before the first closed node.
static float open_share(const Grid *grid, Vec2 from, Vec2 to)
{
    CellWalk walk = cell_walk(from, to);
    do {
        if (!grid_is_open(grid, walk.cell))
            return walk.entered;
    } while (cell_walk_next(&walk));
    return 1;
}

// Two lines, one each side, are less than a cell apart, so no closed node fits between them.
float grid_open_distance(const Grid *grid, float radius, Vec2 from, Vec2 direction, float most)
{
    const Vec2 side = vec2_scale(vec2_right(direction), clearance_of(grid, radius));
    from = grid_space(grid, from);
    const Vec2 to = vec2_along(from, direction, most);
    return most * min_float(open_share(grid, vec2_add(from, side), vec2_add(to, side)),
                            open_share(grid, vec2_sub(from, side), vec2_sub(to, side)));
}
