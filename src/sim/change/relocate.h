// Moving bodies other than by their own steps.
#pragma once

#include "sim/data/world.h"

// Stands a player at a point, at rest, on top of whatever is there.
void relocate_player(World *world, Entity who, Vec2 point);

// Moves every creature and player out of any solid that has appeared or grown around it.
void relocate_the_trapped(World *world);
