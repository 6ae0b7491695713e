// A brain as a player sees it, in the journal. Unlike the lab's diagram it has no choices, and only
// the main way into each state until one is pointed at.
#pragma once

#include "ui/brains/transitions.h"
#include "ui/draw/canvas.h"

typedef struct StateMap {
    const World *world;
    const Kind *kind;
    Circumstances circumstances;
    NodeSet shown; // states, and no choices
    NodeSet named; // the others of those are in runes, with dotted trails for arrows
} StateMap;

// The tree grows from `root`, to the left of the box. Returns the node under the pointer, or -1.
int state_map_draw(Canvas *canvas, Box box, const StateMap *map, Vec2 root, vec2s pointer);

// Adds a sentence on what leads to a node from those that are named. For one that is not, it is a
// clue.
void state_map_print_ways_in(const StateMap *map, int node, Text *text);

// The states that a brain can come to in the circumstances, but for `dead`.
NodeSet states_in_reach(const Brain *brain, Circumstances circumstances);
