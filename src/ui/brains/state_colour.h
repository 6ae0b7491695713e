// The colour that stands for a state in every diagram. It goes by what the state does.
#pragma once

#include "sim/read_creature.h"

// As 0xRRGGBB.
uint32_t state_colour(const Kind *kind, StateId state);
