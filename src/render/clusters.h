// A mesh in clusters, of which only those in view are drawn. A software renderer pays for every
// vertex that it is given, and most of a chunk near the eye is beside or behind it.
#pragma once

#include "render/view.h"

typedef struct Cluster {
    int first, count; // of the vertices
    vec3s centre, half;
    bool is_detail; // which is left out from afar
} Cluster;

typedef struct ClusteredMesh {
    Mesh mesh;
    ARRAY(Cluster) clusters;
} ClusteredMesh;

// Makes a cluster of the triangles that have been added since the last.
void clusters_close(ClusteredMesh *mesh, const Triangles *triangles, bool is_detail);

void clusters_draw(const ClusteredMesh *mesh, const View *view, float detail_distance);
void clusters_free(ClusteredMesh *mesh);
