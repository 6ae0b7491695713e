// Floors, with their edge beams, joists, legs and footings; and the bare earth under a roof.
#pragma once

#include "render/house/draft.h"

void floors_add(const Draft *draft);

// The ground of a cell, wherever it is covered and has no floor. The landscape's own knows nothing
// of the light indoors, so this lies just over it.
void floors_add_earth(const Draft *draft, Cell cell);
