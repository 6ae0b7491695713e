// A player's hands.
#pragma once

#include "sim/data/chart.h"

extern const Chart player_action_chart;
