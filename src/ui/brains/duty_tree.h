// What a companion may come to do under its present order: a tree of its states, whose root is the
// one that the order leads to. Needs no window.
#pragma once

#include "ui/brains/transitions.h"

typedef struct DutyTree {
    const Brain *brain;
    Transitions ways; // that are open under the order
    int root, live;   // nodes; `live` is -1 if its brain lacks its state

    // Each state comes straight after its parent or an elder sibling's branch. A live one that the
    // order does not lead to comes first, with no parent.
    int steps[MAX_NODES];
    int step_count;
    int parents[MAX_NODES]; // by node, or -1
    NodeSet habits;         // what it does for a moment with nothing to do; these are no steps
} DutyTree;

DutyTree duty_tree_of(const World *world, Entity companion);
void duty_tree_free(DutyTree *tree);

// Leaves out steps, from the tips of the branches, until there are only so many. The live one and
// the way to it are kept.
void duty_tree_prune(DutyTree *tree, int most);

// Adds the words of so many of the ways from a state's parent to it, with "or" between.
void duty_tree_print_ways_in(const DutyTree *tree, int node, int most, Text *text);

// The way from a state back to its parent or the root, or null.
const Transition *duty_tree_way_back(const DutyTree *tree, int node);

// That, or else the way on that is most the state's own; or null.
const Transition *duty_tree_way_out(const DutyTree *tree, int node);
