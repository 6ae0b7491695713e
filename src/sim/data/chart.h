// The one state machine, which players and every brain use.
//
// A Chart is a constant table of states. A state's ways out are data too: an ordered list of exits,
// each a rule that gives a Verdict. So the chart can be drawn, and `why` can ask the very rules
// that decide.
#pragma once

#include "sim/data/actor.h"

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

typedef struct Brain {
    Percept (*perceive)(const Actor *actor); // must change nothing
    Chart chart;
} Brain;

// Creatures perceive and decide every this many ticks, in turns, and at once when struck.
enum { THINK_INTERVAL = TICK_RATE / 10 };

// All the behaviour that a world runs by. It is handed to the world as data, so that spawning and
// dying can move a machine without knowing any brain.
struct Charts {
    const Brain *brains[ROLE_COUNT]; // for the roles of creatures
    const Chart *player, *player_action;
};

static inline const Brain *brain_of(const World *world, Role role)
{
    return world->charts->brains[role];
}

// That of a brain, or of a player's body.
static inline const Chart *chart_of(const World *world, Role role)
{
    return role == ROLE_PLAYER ? world->charts->player : &brain_of(world, role)->chart;
}

// The exits of a state and then those of its parent, by index; null after the last.
const Exit *chart_exit(const Chart *chart, StateId state, int index);
