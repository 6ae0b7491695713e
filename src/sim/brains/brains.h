// The behaviours. Each role of creature has one brain: a way to perceive, and a chart.
#pragma once

#include "sim/data/chart.h"

#define AS_DECLARATION(NAME, name, traits, with) extern const Brain name##_brain;
BRAINS(AS_DECLARATION, 0)

extern const Chart player_chart, player_action_chart;

// All of them.
extern const struct Charts stock_charts;
