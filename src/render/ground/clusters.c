#include "render/ground/clusters.h"

// More than the wind moves any vertex.
#define SWAY 0.3f

void clusters_close(ClusteredMesh *mesh, const Triangles *triangles, Shown shown, Area cells)
{
    const int first = mesh->clusters.count > 0 ? mesh->closed : 0;
    if (first == triangles->count)
        return;
    vec3s low = triangles->items[first].position;
    vec3s high = low;
    for (int i = first; i < triangles->count; i++) {
        low = glms_vec3_minv(low, triangles->items[i].position);
        high = glms_vec3_maxv(high, triangles->items[i].position);
    }
    const vec3s centre = glms_vec3_center(low, high);
    mesh->closed = triangles->count;
    ARRAY_PUSH(mesh->clusters,
               (Cluster){.first = first,
                         .count = triangles->count - first,
                         .centre = centre,
                         .half = glms_vec3_add(glms_vec3_sub(high, centre), VEC3(SWAY, 0, SWAY)),
                         .shown = shown,
                         .anchor = vec2_scale(
                             vec2_add(cell_centre(cells.low), cell_centre(cells.high)), 0.5f)});
}

// Neighbours go in one call.
void clusters_draw_chosen(const ClusteredMesh *mesh, const View *view, ClusterChoice is_chosen,
                          const void *context)
{
    int first = 0;
    int count = 0;
    ARRAY_EACH (const Cluster, cluster, mesh->clusters) {
        if (!view_sees_box(view, cluster->centre, cluster->half) || !is_chosen(cluster, context) ||
            skyline_hides(&view->skyline, raised(cluster->centre, cluster->half.y),
                          vec2_length(flat(cluster->half))))
            continue;
        if (cluster->first != first + count) {
            mesh_draw_range(&mesh->mesh, first, count);
            first = cluster->first;
            count = 0;
        }
        count += cluster->count;
    }
    mesh_draw_range(&mesh->mesh, first, count);
}

typedef struct Nearness {
    Vec2 eye;
    float distance;
} Nearness;

static bool is_shown(const Cluster *cluster, const void *context)
{
    const Nearness *nearness = context;
    const bool is_near = vec2_distance(cluster->anchor, nearness->eye) <= nearness->distance;
    return cluster->shown != (is_near ? SHOWN_AFAR : SHOWN_NEAR);
}

void clusters_draw(const ClusteredMesh *mesh, const View *view, float near_distance)
{
    clusters_draw_chosen(mesh, view, is_shown, &(Nearness){flat(view->eye), near_distance});
}

void clusters_free(ClusteredMesh *mesh)
{
    mesh_free(&mesh->mesh);
    ARRAY_FREE(mesh->clusters);
}
