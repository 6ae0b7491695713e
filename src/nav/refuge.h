// Where to run to.
#pragma once

#include "nav/grid.h"

// The point furthest from `threat` that a run of about `distance` from the open node `start` can
// reach. It follows the grid, so it finds the way out of a pocket even if that leads past the
// threat.
Vec2 refuge_find(const Grid *grid, Cell start, Vec2 threat, float distance);
