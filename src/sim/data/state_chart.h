// The state machines of a player, which are constant tables in C. A creature's is its Brain.
//
// A state's ways out are an ordered list of exits, each a rule that gives a Verdict, so `why` can
// ask the very rules that decide.
#pragma once

#include "sim/data/actor.h"

typedef struct Exit {
    StateId to;
    Verdict (*rule)(const Actor *actor); // must change nothing
    StateId (*choose)(Actor *actor);     // if given, picks the state, which may be the same again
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
    State states[FIXED_STATE_COUNT];
} Chart;

// They are handed to the world as data, so that spawning and dying can move a machine without
// knowing what its states do.
struct Charts {
    const Chart *player, *player_action;
};

// The exits of a state and then those of its parent, by index; null after the last.
const Exit *chart_exit(const Chart *chart, StateId state, int index);
