// Lays a brain's states out as a tree that is read from the left: each stands after the state that
// most plainly leads to it, so a chain such as "go to drink, drink" reads as a row.
#pragma once

#include "ui/brains/transitions.h"
#include "ui/draw/canvas.h"

typedef struct StateTree {
    int parents[MAX_NODES]; // -1 in the first column
    Box places[MAX_NODES];
} StateTree;

// `widths` is what each node needs. A column is as wide as its widest, if there is room.
StateTree state_tree_lay_out(const Brain *brain, const Transitions *transitions,
                             const NodeSet *shown, const float widths[MAX_NODES], Box box);
