// The behaviours. Each role of creature has one brain: a way to perceive, and a chart.
#pragma once

#include "sim/machine.h"

// Creatures perceive and decide every this many ticks, in turns, and at once when struck.
enum { THINK_INTERVAL = TICK_RATE / 10 };

typedef struct Brain {
    Percept (*perceive)(const Actor *actor); // must change nothing
    Chart chart;
} Brain;

#define AS_DECLARATION(NAME, name, traits, with) extern const Brain name##_brain;
BRAINS(AS_DECLARATION, 0)

extern const Chart player_chart, player_action_chart;

// For a role of creature.
const Brain *brain_of(Role role);

// The same, or the player's.
const Chart *chart_of(Role role);

// A rule that every brain has: it has been struck since it entered this state.
Verdict was_struck(const Actor *actor);

// Has it think again sooner than its turn.
void think_within(Actor *actor, Tick ticks);
