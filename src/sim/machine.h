// The one state machine, which the player and every brain use.
//
// A Chart is a constant table of states. A state's ways out are data too: an ordered list of exits,
// each a rule that gives a Verdict. So the chart can be drawn, and `why` can ask the very rules
// that decide. Every transition passes through machine_transition, which records its reason.
#pragma once

#include "sim/actor.h"

typedef struct Exit {
    StateId to;
    Verdict (*rule)(const Actor *actor); // must change nothing
    StateId (*choose)(Actor *actor);     // if given, picks the state, which may be the same again
    StateId or_to; // what else it may pick, besides the states whose parent is `to`
} Exit;

// A list of exits, in order of priority.
#define EXITS(...) .exits = ((const Exit[]){__VA_ARGS__, {0}})

typedef void Hook(Actor *actor);

// Everything is optional. A parent's hooks run before its child's, and its exits are tried after.
typedef struct State {
    StateId parent;
    const Exit *exits;
    Hook *enter, *exit;
    Hook *handle_input;   // before the exits are tried
    Hook *update;         // after them
    Hook *physics_update; // moves the body, in the movement phase
} State;

typedef struct Chart {
    StateId initial;
    State states[STATE_COUNT];
} Chart;

// Puts a machine in its initial state.
void machine_start(const Chart *chart, Machine *machine, Actor *actor);

// Handles input, takes the first exit that holds, and updates the state that it is then in. An exit
// that leads to the current state holds it there.
void machine_step(const Chart *chart, Machine *machine, Actor *actor);

void machine_move(const Chart *chart, const Machine *machine, Actor *actor);

// Changes state, unless the machine has already done so in this tick.
void machine_transition(const Chart *chart, Machine *machine, Actor *actor, StateId to,
                        Reason reason);

// The exits of a state and then those of its parent, by index; null after the last.
const Exit *chart_exit(const Chart *chart, StateId state, int index);
