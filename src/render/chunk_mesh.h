// The triangles of one chunk of terrain, and of the water over it.
#pragma once

#include "render/mesh.h"
#include "sim/read_world.h"

// Water this deep hides its bed. A water vertex's alpha is its depth as a share of this, and its
// bone is its murk.
#define OPAQUE_DEPTH 3.5f

// `step` is the side of each square, in cells: a power of two up to CHUNK_SIZE. `lushness`
// multiplies the grass.
void chunk_mesh_ground(const World *world, Area cells, int step, int lushness,
                       Triangles *triangles);
void chunk_mesh_water(const World *world, Area cells, int step, Triangles *triangles);

// The sea beyond the map, out to the horizon.
void chunk_mesh_ocean(const Terrain *terrain, Triangles *triangles);
