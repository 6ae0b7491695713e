// The triangles of one chunk of terrain, and of what grows on it.
#pragma once

#include "render/ground/clusters.h"
#include "sim/read_world.h"

// Water this deep hides its bed.
#define OPAQUE_DEPTH 3.5f

typedef struct ChunkDesc {
    const World *world;
    Area cells;
    int step;     // the side of each square, in cells: a power of two up to CLUSTER_SIZE
    int lushness; // multiplies the grass
    Triangles *scratch;
    bool has_deeps; // the bed that cannot be seen from above the water
} ChunkDesc;

enum {
    CLUSTER_SIZE = 8,
    CLUSTERS_ACROSS = CHUNK_SIZE / CLUSTER_SIZE,
    CLUSTERS = CLUSTERS_ACROSS * CLUSTERS_ACROSS
};

// Anticlockwise from above: north-west, south-west, south-east, north-east.
typedef struct Square {
    vec3s corners[4];
} Square;

Square chunk_square(const Terrain *terrain, Cell cell, int step, float lift);

// One that is past the edge of the map has no rows.
Area chunk_cluster(Area chunk, int cluster);

// If it has, its steep banks need every cell.
bool chunk_has_pools(const Terrain *terrain, Area cells);

// `cover` is to be drawn from both sides.
void chunk_mesh_ground(const ChunkDesc *desc, ClusteredMesh *ground, ClusteredMesh *cover);

// The height below which the bed is hidden from anyone above the water.
static inline float chunk_lowest_seen(const Terrain *terrain)
{
    return terrain->water_level - OPAQUE_DEPTH - 1;
}
