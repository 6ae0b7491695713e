// The ways between a brain's states, as someone who watches the creature would see them.
#pragma once

#include "sim/read_creature.h"
#include "ui/words/titles.h"

// Some of a brain's nodes.
typedef struct NodeSet {
    bool has[MAX_NODES];
} NodeSet;

// From one state to another, through whatever choices lie between them.
typedef struct Transition {
    int from, to;          // nodes
    const BrainExit *exit; // of the state
    const BrainExit *last; // the same, or that of the last choice
} Transition;

typedef ARRAY(Transition) Transitions;

// Those that could be taken in the circumstances, in the order that they are tried.
Transitions transitions_of(const Brain *brain, Circumstances circumstances);

// The same for as long as its order stays `duty`.
Transitions transitions_under_order(const Brain *brain, Circumstances circumstances, Duty duty);

// The order that a condition asks about, or DUTY_COUNT.
Duty duty_asked_by(const Condition *condition);

// The states and choices that it could come to from its start. `dead` is one only if a line leads
// there.
NodeSet nodes_in_reach(const Brain *brain, Circumstances circumstances);

// Those that hold for it just now.
Circumstances circumstances_of(const World *world, Entity creature);

// The node of a state, or -1.
int node_of(const Brain *brain, StateId state);

// The name of a node's state, as a heading.
Title node_heading(const World *world, const Brain *brain, int node);

static inline bool exit_is_open(const BrainNode *node, int exit, Circumstances circumstances)
{
    return node->open_exits[circumstances] >> exit & 1U;
}

static inline const Condition *exit_condition(const Brain *brain, const BrainExit *exit, int index)
{
    return &brain->conditions.items[exit->conditions.first + index];
}

// True of a line that a rune has added.
static inline bool is_from_rune(const Brain *brain, BrainLine place)
{
    return place.file >= brain->files.count - brain->rune_count;
}
