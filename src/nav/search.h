// Shortest paths: A* over jump points, with a bucket queue.
#pragma once

#include "nav/jumps.h"

// Working memory, which carries nothing from one search to the next that could affect a result.
typedef struct Search Search;

typedef struct Path {
    ARRAY(Cell) turns; // both ends included; each leg is straight or diagonal
    double length;
    int work; // jump points looked at
} Path;

Search *search_new(void);
void search_free(Search *search);

// The shortest path between two open nodes, valid until the next search, or null if there is none.
// It and its work are the same whether or not the table has been built.
const Path *search_path(Search *search, const Grid *grid, const JumpTable *table, Cell from,
                        Cell to);
