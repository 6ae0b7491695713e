// A player at work: choosing a piece, building by the plan, dragging, and undoing.
#pragma once

#include "sim/data/world.h"

// Takes a piece from the build menu in hand, or with NO_SECTION goes back to the quick slot.
void builder_choose(World *world, Entity who, KindId piece);

// Builds by the plan, if nothing speaks against that. With `may_drag` it is the start of a drag
// too.
void builder_place(World *world, Entity who, bool may_drag);

// Builds the rest of a drag.
void builder_finish_drag(World *world, Entity who);

// Takes down what they last built. If it is all still there, they get back just what they spent.
void builder_undo(World *world, Entity who);

// Takes back the piece under the crosshair.
void builder_dismantle(World *world, Entity who);

// Chooses the piece under the crosshair.
void builder_pick(World *world, Entity who);
