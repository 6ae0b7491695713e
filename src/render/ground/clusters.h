// A mesh in clusters, of which only those in view are drawn. A software renderer pays for every
// vertex that it is given, and most of a chunk near the eye is beside or behind it.
#pragma once

#include "render/view.h"

typedef enum Shown { SHOWN_ALWAYS, SHOWN_NEAR, SHOWN_AFAR } Shown;

typedef struct Cluster {
    int first, count; // of the vertices
    vec3s centre, half;
    Shown shown;
    Vec2 anchor; // whose distance decides that; two forms of the same ground share one
} Cluster;

typedef struct ClusteredMesh {
    Mesh mesh;
    ARRAY(Cluster) clusters;
    int closed; // the vertices that are in one
} ClusteredMesh;

// Makes a cluster of the triangles that have been added since the last.
void clusters_close(ClusteredMesh *mesh, const Triangles *triangles, Shown shown, Area cells);

void clusters_draw(const ClusteredMesh *mesh, const View *view, float near_distance);

typedef bool (*ClusterChoice)(const Cluster *cluster, const void *context);
void clusters_draw_chosen(const ClusteredMesh *mesh, const View *view, ClusterChoice is_chosen,
                          const void *context);

void clusters_free(ClusteredMesh *mesh);
