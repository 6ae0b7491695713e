// Which particles each happening gives off: blows, spells, births, treats and splashes.
#pragma once

#include "render/effects/particles.h"

// Reads the events after the cursor, and looks at what has moved since the last frame.
void effects_emit(Particles *particles, int64_t *cursor, const View *view);
