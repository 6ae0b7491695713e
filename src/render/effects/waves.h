// The front of a move of water: one curling, translucent sheet from side to side.
#pragma once

#include "render/view.h"
#include "sim/read_world.h"

// `age` is the seconds since it struck, and `growth` how far it has risen, from 0 to 1.
void waves_add(Triangles *triangles, const View *view, const Zone *zone, float age, float growth);
