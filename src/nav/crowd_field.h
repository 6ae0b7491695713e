// A flow field for an army: from every node of an area to the nearest of many goals. A crowded node
// costs more to cross, so those who follow it spread over every gap, and go round a jam.
#pragma once

#include "nav/grid.h"

// The crowding of a node that is full.
enum { FULL_CROWDING = 64 };

// The queue has a bucket for each cost, in a ring that is longer than the dearest step.
enum { CROWD_FIELD_BUCKETS = 64 };

typedef struct CrowdFieldNode {
    uint16_t cost;
    uint8_t crowding;
    uint8_t direction; // of its first step
} CrowdFieldNode;

// All zero is empty.
typedef struct CrowdField {
    Area window;
    int stride;
    ARRAY(CrowdFieldNode) nodes; // of the window, with a border
    ARRAY(Cell) queue[CROWD_FIELD_BUCKETS];
} CrowdField;

void crowd_field_free(CrowdField *field);

// Begin, add the goals and the crowd, and then spread. What is outside the window is ignored.
void crowd_field_begin(CrowdField *field, const Grid *grid, Area window);
void crowd_field_add_goal(CrowdField *field, const Grid *grid, Cell goal);
void crowd_field_add_crowding(CrowdField *field, Area area, int crowding);
void crowd_field_spread(CrowdField *field, const Grid *grid);

// Writes the next nodes of the way from one, up to `most` or a goal, and returns how many.
int crowd_field_follow(const CrowdField *field, Cell from, Cell *cells, int most);
