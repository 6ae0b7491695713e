// Where armies meet there are too many blows to show each, and most are too far off for their chips
// to be seen. So a few, taken at random, raise dust and large sparks, which mark the front line.
#pragma once

#include "render/effects/particles.h"

// For the events from the cursor on, which came in so many seconds.
void battle_dust_emit(Particles *particles, int64_t cursor, const View *view, float seconds);
