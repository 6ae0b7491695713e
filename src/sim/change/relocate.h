// Moving bodies other than by their own steps.
#pragma once

#include "sim/data/world.h"

// Stands a player at a point, at rest, on top of whatever is there.
void relocate_player(World *world, Entity who, Vec2 point);

// Moves every creature and player out of any solid that has appeared or grown around it.
void relocate_the_trapped(World *world);

// The same for a rectangle that has just been built on, however deep in it they are. Players end up
// beside it, not on top.
void relocate_out_of(World *world, Area area, bool hollow);
