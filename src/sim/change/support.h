// Finds what has lost its support, and sets it creaking. systems/collapse.c brings it down.
#pragma once

#include "sim/data/world.h"

// Notes that a piece is about to go.
void support_note_gap(World *world, Entity piece);

// Looks at all that the pieces which have gone may have held.
//
// Nothing else is ever looked at again. So a building from a save that was made under other rules
// stands until what is under it goes.
void support_check_gaps(World *world);

// Looks at one piece.
void support_check(World *world, Entity piece);

// Stands what is in a space on its floor, or else on the ground if that is near.
void support_reseat(World *world, Space space);
