// A player's two machines: one for the body, and one for the hands.
#pragma once

#include "sim/data/state_chart.h"

extern const struct Charts player_charts;
