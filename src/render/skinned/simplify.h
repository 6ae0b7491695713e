// Makes coarser levels of a skinned mesh, by merging the vertices in each cell of a grid.
#pragma once

#include "render/skinned/skinned.h"

// Adds those that would be much cheaper than the first, as it is posed by the palette.
void simplify_add_levels(Skinned *skinned, const mat4s *palette);
