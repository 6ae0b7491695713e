// The triangles of one chunk of terrain, and of the water over it.
#pragma once

#include "render/clusters.h"
#include "sim/read_world.h"

// Water this deep hides its bed. A water vertex's alpha is its depth as a share of this, and its
// bone is its murk.
#define OPAQUE_DEPTH 3.5f

typedef struct ChunkDesc {
    const World *world;
    Area cells;
    int step;     // the side of each square, in cells: a power of two up to CLUSTER_SIZE
    int lushness; // multiplies the grass
    Triangles *scratch;
} ChunkDesc;

enum { CLUSTER_SIZE = 8 };

void chunk_mesh_ground(const ChunkDesc *desc, ClusteredMesh *mesh);
void chunk_mesh_water(const ChunkDesc *desc, ClusteredMesh *mesh);

// The sea beyond the map, out to the horizon.
void chunk_mesh_ocean(const Terrain *terrain, Triangles *triangles);
