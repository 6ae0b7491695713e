// How weak animals take fright, and how anything gets away.
#pragma once

#include "sim/data/chart.h"
#include "sim/rules/thinking.h"

// The nearest threat that it notices: a player or a hunter.
Percept flight_perceive(const Actor *animal);

// Rules.
Verdict notices_threat(const Actor *animal);
Verdict herd_took_fright(const Actor *animal);
Verdict has_calmed_down(const Actor *animal);

// A second blow starts the flight afresh.
StateId flee_again(Actor *animal);

// The hooks of `flee`.
void flee_enter(Actor *animal);
void flee_update(Actor *animal);

// A place about `distance` of running away from a threat: straight away if that is open, or else
// round whatever is in the way.
Vec2 flight_refuge(Actor *actor, Vec2 threat, float distance);

// The row of a chart for `flee`.
#define FLEE_STATE                                                                                 \
    {                                                                                              \
        .enter = flee_enter, .update = flee_update,                                                \
        EXITS({.to = STATE_FLEE, .rule = was_struck, .choose = flee_again},                        \
              {.to = STATE_WAIT, .rule = has_calmed_down})                                         \
    }
