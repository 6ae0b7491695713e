// A flow field: the cost from every node to one goal, for a crowd to share.
//
// It spreads outwards a band at a time, as far as it is asked to, so the work can be shared among
// ticks and stops at the furthest follower. What it holds follows from the grid, the goal and the
// number of bands alone.
#pragma once

#include "nav/grid.h"

// A band is as wide as the cheapest step, and a step crosses at most two.
enum { FLOW_BANDS_PENDING = 3 };

// On a larger map it keeps to a square of this side round the goal.
enum { FLOW_SIDE = 1024 };

// All zero is empty.
typedef struct Flow {
    Cell goal;
    int bands; // that are final
    Area window;
    int stride;
    // By node of the window, with a border. Each is the cost with its bits flipped, so that memory
    // which has never been touched stands for nodes that have not been reached.
    uint32_t *nearness;
    ARRAY(Cell) pending[FLOW_BANDS_PENDING];
} Flow;

void flow_free(Flow *flow);

// Starts afresh from an open node. It must be started again after the grid changes.
void flow_start(Flow *flow, const Grid *grid, Cell goal);

// Makes one more band final, and returns how many nodes that took.
int flow_spread(Flow *flow, const Grid *grid);

static inline bool flow_is_complete(const Flow *flow)
{
    return flow->pending[0].count + flow->pending[1].count + flow->pending[2].count == 0;
}

// True if a node's cost is final.
bool flow_covers(const Flow *flow, Cell cell);

// Writes the next nodes of a shortest path from a covered node, up to `most` or the goal, and
// returns how many. Of equally short paths it takes the one nearest the straight line.
int flow_follow(const Flow *flow, const Grid *grid, Cell from, Cell *cells, int most);
