// A flow field for an army: from every node of an area to the nearest of many goals. A crowded node
// costs more to cross, so those who follow it spread over every gap, and go round a jam.
#pragma once

#include "nav/grid.h"

// The crowding of a node that is full.
enum { FULL_CROWDING = 64 };

// The queue has a bucket for each cost, in a ring that is longer than the dearest step.
enum { FRONT_BUCKETS = 64 };

typedef struct FrontNode {
    uint16_t cost;
    uint8_t crowding;
    uint8_t direction; // of its first step
} FrontNode;

// All zero is empty.
typedef struct Front {
    Area window;
    int stride;
    ARRAY(FrontNode) nodes; // of the window, with a border
    ARRAY(Cell) queue[FRONT_BUCKETS];
} Front;

void front_free(Front *field);

// Begin, add the goals and the crowd, and then spread. What is outside the window is ignored.
void front_begin(Front *field, const Grid *grid, Area window);
void front_add_goal(Front *field, const Grid *grid, Cell goal);
void front_add_crowding(Front *field, Area area, int crowding);
void front_spread(Front *field, const Grid *grid);

// Writes the next nodes of the way from one, up to `most` or a goal, and returns how many.
int front_follow(const Front *field, Cell from, Cell *cells, int most);
