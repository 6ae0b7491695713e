// No corner can be cut, so two nodes are connected exactly when straight steps connect them.
#include "nav/regions.h"

enum { MOST_RUNS = BLOCK_SIDE * BLOCK_SIDE / 2 };

void regions_init(Regions *regions, const Grid *grid)
{
    const int count = grid->blocks.x * grid->blocks.z;
    *regions = (Regions){.blocks = NEW(Patches, count), .block_count = count};
}

void regions_free(Regions *regions)
{
    for (int i = 0; i < regions->block_count; i++) {
        free(regions->blocks[i].runs);
        ARRAY_FREE(regions->blocks[i].links);
    }
    free(regions->blocks);
    ARRAY_FREE(regions->of_patch);
}

// Disjoint sets, each led by its lowest member.
static int32_t leader_of(int32_t *parents, int32_t member)
{
    while (parents[member] != member)
        member = parents[member] = parents[parents[member]];
    return member;
}

static void unite(int32_t *parents, int32_t a, int32_t b)
{
    a = leader_of(parents, a);
    b = leader_of(parents, b);
    parents[max_int(a, b)] = min_int(a, b);
}

// Replaces each member's parent by the number of its set, from `first`. Returns the next number.
static int32_t number_sets(int32_t *parents, int count, int32_t first)
{
    for (int i = 0; i < count; i++)
        parents[i] = parents[i] == i ? first++ : parents[parents[i]];
    return first;
}

static inline uint64_t run_starts(uint64_t line)
{
    return line & ~(line << 1);
}

// Which of a line's runs holds that bit.
static inline int run_at(uint64_t line, int bit)
{
    return __builtin_popcountll(run_starts(line) << (BLOCK_SIDE - 1 - bit)) - 1;
}

static Patches *block_at(const Regions *regions, const Grid *grid, Cell block)
{
    return &regions->blocks[block.z * grid->blocks.x + block.x];
}

void regions_split_block(Regions *regions, const Grid *grid, Cell block)
{
    int32_t parents[MOST_RUNS];
    int firsts[BLOCK_SIDE];
    int count = 0;
    uint64_t above = 0;
    for (int z = 0; z < BLOCK_SIDE; z++) {
        const uint64_t line = *bitmap_word(&grid->rows, block.z * BLOCK_SIDE + z, block.x);
        firsts[z] = count;
        for (uint64_t starts = run_starts(line); starts; starts &= starts - 1, count++)
            parents[count] = count;
        for (uint64_t meetings = run_starts(line & above); meetings; meetings &= meetings - 1) {
            const int x = __builtin_ctzll(meetings);
            unite(parents, firsts[z - 1] + run_at(above, x), firsts[z] + run_at(line, x));
        }
        above = line;
    }

    Patches *patches = block_at(regions, grid, block);
    patches->count = number_sets(parents, count, 0);
    free(patches->runs);
    patches->runs = patches->count > 1 ? NEW(uint16_t, BLOCK_SIDE + count) : NULL;
    for (int i = 0; patches->runs && i < BLOCK_SIDE + count; i++)
        patches->runs[i] =
            (uint16_t)(i < BLOCK_SIDE ? BLOCK_SIDE + firsts[i] : parents[i - BLOCK_SIDE]);
    patches->links_are_stale = true;
    block_at(regions, grid, (Cell){max_int(block.x - 1, 0), block.z})->links_are_stale = true;
    block_at(regions, grid, (Cell){block.x, max_int(block.z - 1, 0)})->links_are_stale = true;
}

// Of an open node, in its own block.
static inline uint16_t patch_at(const Patches *patches, const Grid *grid, Cell cell)
{
    if (!patches->runs)
        return 0;
    const uint64_t line = *bitmap_word(&grid->rows, cell.z, cell.x / BLOCK_SIDE);
    return patches->runs[patches->runs[cell.z % BLOCK_SIDE] + run_at(line, cell.x % BLOCK_SIDE)];
}

static void link_edge(Regions *regions, const Grid *grid, Cell block, int direction)
{
    const bool southward = direction == SOUTH;
    const Bitmap *lines = southward ? &grid->rows : &grid->columns;
    const int word = southward ? block.x : block.z;
    const int edge = ((southward ? block.z : block.x) + 1) * BLOCK_SIDE - 1;
    Patches *own = block_at(regions, grid, block);
    for (uint64_t crossings =
             run_starts(*bitmap_word(lines, edge, word) & *bitmap_word(lines, edge + 1, word));
         crossings; crossings &= crossings - 1) {
        const int along = word * BLOCK_SIDE + __builtin_ctzll(crossings);
        const Cell cell = southward ? (Cell){along, edge} : (Cell){edge, along};
        const Patches *other = block_at(regions, grid, cell_along(block, direction, 1));
        ARRAY_PUSH(own->links,
                   (PatchLink){patch_at(own, grid, cell),
                               patch_at(other, grid, cell_along(cell, direction, 1)), southward});
    }
}

void regions_join(Regions *regions, const Grid *grid)
{
    const Area all = {{0, 0}, {grid->blocks.x - 1, grid->blocks.z - 1}};
    regions->of_patch.count = 0;
    AREA_EACH (block, all) {
        Patches *patches = block_at(regions, grid, block);
        patches->first = regions->of_patch.count;
        for (int i = 0; i < patches->count; i++)
            ARRAY_PUSH(regions->of_patch, patches->first + i);
        if (!patches->links_are_stale)
            continue;
        patches->links_are_stale = false;
        patches->links.count = 0;
        link_edge(regions, grid, block, EAST);
        link_edge(regions, grid, block, SOUTH);
    }
    for (const Patches *own = regions->blocks; own < regions->blocks + regions->block_count; own++)
        ARRAY_EACH (const PatchLink, link, own->links)
            unite(regions->of_patch.items, own->first + link->own,
                  own[link->southward ? grid->blocks.x : 1].first + link->other);
    number_sets(regions->of_patch.items, regions->of_patch.count, NO_REGION + 1);
}

Region regions_at(const Regions *regions, const Grid *grid, Cell cell)
{
    if (!grid_is_open(grid, cell))
        return NO_REGION;
    const Patches *patches =
        block_at(regions, grid, (Cell){cell.x / BLOCK_SIDE, cell.z / BLOCK_SIDE});
    return regions->of_patch.items[patches->first + patch_at(patches, grid, cell)];
}
