// Labels the connected parts of a grid, so that an unreachable goal costs no search.
//
// Each block of the grid is split into patches, which are connected within it, and a region is the
// patches that touch across blocks' edges. So a change costs one block and a pass over the patches,
// whatever it cuts off or joins.
#pragma once

#include "nav/grid.h"

// Only their equality means anything, and only until the grid changes.
typedef int32_t Region;
enum { NO_REGION = 0 };

// A patch of a block, and one that it touches in the next block east or south.
typedef struct PatchLink {
    uint16_t own, other;
    bool southward;
} PatchLink;

typedef struct Patches {
    int count;
    int first; // the number of its first among all blocks' patches
    // With more than one: where each row's runs of open nodes begin in this list, and then the
    // patch of each run.
    uint16_t *runs;
    ARRAY(PatchLink) links;
    bool links_are_stale;
} Patches;

typedef struct Regions {
    Patches *blocks;
    int block_count;
    ARRAY(Region) of_patch;
} Regions;

// For a grid that is all closed.
void regions_init(Regions *regions, const Grid *grid);
void regions_free(Regions *regions);

// Call the first for each block that has changed, and then the second.
void regions_split_block(Regions *regions, const Grid *grid, Cell block);
void regions_join(Regions *regions, const Grid *grid);

// NO_REGION for a node that is closed or off the map.
Region regions_at(const Regions *regions, const Grid *grid, Cell cell);
