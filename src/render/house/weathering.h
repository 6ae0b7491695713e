// What the years have done to the colour of a place's buildings. It follows from the position
// alone, so it runs on from one face to the next.
#pragma once

#include "render/mesh.h"
#include "terrain/terrain.h"

// False in a region of salt or ash, where there is no moss and no ivy.
bool weathering_is_lush(const Terrain *terrain, Vec2 point);

// What the stains come to from afar, where faces of one colour are merged.
Colour weathering_fade(const Terrain *terrain, Vec2 point, Colour colour);

// Moss rises from the foot and lies on what faces up, and rain leaves streaks.
Colour weathering_stain(const Terrain *terrain, vec3s point, vec3s normal, Colour colour);
