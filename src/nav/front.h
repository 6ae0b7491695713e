// The ways from every node of an area to the nearest of many goals, where a crowded node costs more
// to cross. So those who follow them spread over every gap, and go round a throng.
#pragma once

#include "nav/grid.h"

// What fills a node.
enum { FULL_CROWDING = 64 };

// A step costs at most so many of the queue's buckets, less one.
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

void front_free(Front *front);

// Begin, add the goals and the crowd, and then spread. What is outside the window is ignored.
void front_begin(Front *front, const Grid *grid, Area window);
void front_add_goal(Front *front, const Grid *grid, Cell goal);
void front_add_crowding(Front *front, Area area, int crowding);
void front_spread(Front *front, const Grid *grid);

// Writes the next nodes of the way from one, up to `most` or a goal, and returns how many.
int front_follow(const Front *front, Cell from, Cell *cells, int most);
