// Running a Chart. Every transition passes through machine_transition, which records its reason.
#pragma once

#include "sim/data/chart.h"

// Puts a machine in its initial state.
void machine_start(const Chart *chart, Machine *machine, Actor *actor);

// Handles input, takes the first exit that holds, and updates the state that it is then in. An exit
// that leads to the current state holds it there.
void machine_step(const Chart *chart, Machine *machine, Actor *actor);

void machine_move(const Chart *chart, const Machine *machine, Actor *actor);

// Changes state, unless the machine has already done so in this tick.
void machine_transition(const Chart *chart, Machine *machine, Actor *actor, StateId to,
                        Reason reason);
