// The triangles of water. A vertex's alpha is its depth, from 0.5 at the shore to 1 at
// OPAQUE_DEPTH, and its tag is its murk.
#pragma once

#include "render/ground/chunk_mesh.h"

void water_mesh_chunk(const ChunkDesc *desc, ClusteredMesh *mesh);

// What is in view of the sea beyond the map, in squares that grow with distance.
void water_mesh_ocean(ClusteredMesh *mesh, Triangles *scratch, const View *view, float furthest);
