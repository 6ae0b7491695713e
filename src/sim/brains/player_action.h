// A player's hands.
#pragma once

#include "sim/data/state_chart.h"

extern const Chart player_action_chart;
