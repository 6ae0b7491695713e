// Windows, doors and gates: the wall round each, its frame, and its shutters or its leaf.
#pragma once

#include "render/house/walling.h"

// `run` is the direction of the wall that it is in.
void openings_add(const Draft *draft, Walling walling, int run);

// The leaf of a door or a gate, as far open as it is. Its x is from its hinges, and it is 1 m wide.
Frame openings_leaf_frame(const Draft *draft, int run, float thickness);

// False for those in the middle of a wide gate, which fold away behind the outer ones.
bool openings_shows_leaf(const Draft *draft, int run);
