// A cliff's facets are a metre wide and many tall. From close by each is cut into beds of rock,
// which dip a little and run on from one facet to the next.
#pragma once

#include "render/mesh.h"

// Adds a facet, whose corners run anticlockwise, as its beds. They are so distinct, from 0 to 1.
void rock_layers_add(Triangles *triangles, const vec3s corners[3], Colour colour, float strength);
