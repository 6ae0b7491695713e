// Labels the connected parts of a grid, so that an unreachable goal costs no search.
//
// The labels depend on the order of edits. Only their equality means anything.
#pragma once

#include "nav/grid.h"

typedef int32_t Region;
enum { NO_REGION = 0 };

typedef struct Regions {
    Region *labels;       // by node
    ARRAY(Region) merged; // by label: the label that it was merged into, or itself
    uint8_t *marks;       // by node, and all zero between calls
} Regions;

void regions_init(Regions *regions, const Grid *grid);
void regions_free(Regions *regions);

// Catches up with one node that has just opened or closed.
void regions_repair(Regions *regions, const Grid *grid, Node node);

// NO_REGION for a closed node.
static inline Region regions_at(const Regions *regions, Node node)
{
    Region region = regions->labels[node];
    while (regions->merged.items[region] != region)
        region = regions->merged.items[region];
    return region;
}
