// Changing state, and running a player's Chart.
#pragma once

#include "sim/data/state_chart.h"

// Every transition passes through here, which records its reason.
void machine_enter(Machine *machine, const Actor *actor, StateId to, Reason reason);

// The part of that which a thought defers: the event, and keeping the decision before.
void machine_announce(World *world, Entity mover, const Decision *displaced);

// Puts a creature in a state from outside its brain. It drops what it was doing at once, and does
// what entering does at its next thought.
void machine_put(Actor *creature, StateId to, RuleId why);

static inline StateId start_state(const Kind *species)
{
    return species->mind->nodes[species->mind->start].name;
}

// Puts a machine in its initial state.
void machine_start(const Chart *chart, Machine *machine, Actor *actor);

// Handles input, takes the first exit that holds, and updates the state that it is then in. An exit
// that leads to the current state holds it there.
void machine_step(const Chart *chart, Machine *machine, Actor *actor);

void machine_move(const Chart *chart, const Machine *machine, Actor *actor);

// Changes state, unless the machine has already done so in this tick.
void machine_transition(const Chart *chart, Machine *machine, Actor *actor, StateId to,
                        Reason reason);
