// Stairs, steps and ladders.
#pragma once

#include "render/house/draft.h"

void stairways_add_flight(const Draft *draft);
void stairways_add_ladder(const Draft *draft);
