#include "render/ground/water_mesh.h"

#include "render/ground/ground_paint.h"

#define OFFSHORE_DEPTH 0.5f

enum { OCEAN_RINGS = 13, OCEAN_LINES = 2 * OCEAN_RINGS + 3 };

typedef struct Mesher {
    const Terrain *terrain;
    RegionTable regions;
    Triangles *triangles;
} Mesher;

static Vertex water_over(const Mesher *mesher, vec3s bed)
{
    const Terrain *terrain = mesher->terrain;
    Colour colour = {0};
    float murk = 0;
    for (int i = 0; i < BLEND_TAPS; i++) {
        const RegionSettings *region =
            mesher->regions
                .of[terrain_biome(terrain, cell_at(vec2_along(flat(bed), blend_taps[i], 2)))];
        colour = colour_mix(colour, rgba(region->water_colour, 0), 1 / (float)(i + 1));
        murk += region->murk / BLEND_TAPS;
    }
    // Half of the range is for dry corners, so that depth is right at the very shore.
    const float depth = 0.5f + 0.5f * (terrain->water_level - bed.y) / OPAQUE_DEPTH;
    return (Vertex){.position = at_height(flat(bed), terrain->water_level),
                    .colour = colour_with_alpha(colour, depth),
                    .bone = (uint8_t)(UINT8_MAX * min_float(murk, 1))};
}

static void add_corners(Triangles *triangles, const Vertex corners[4])
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (int i = 0; i < COUNT_OF(order); i++)
        ARRAY_PUSH(*triangles, corners[order[i]]);
}

static void add_square(const Mesher *mesher, Cell cell, int step)
{
    const Square bed = chunk_square(mesher->terrain, cell, step,
                                    cell_lift(terrain_flags(mesher->terrain, cell) & CELL_POOL));
    bool wet = false;
    for (int i = 0; i < COUNT_OF(bed.corners); i++)
        wet |= bed.corners[i].y < mesher->terrain->water_level;
    if (!wet)
        return;
    Vertex corners[COUNT_OF(bed.corners)];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = water_over(mesher, bed.corners[i]);
    add_corners(mesher->triangles, corners);
}

static bool is_all_deeper(const Terrain *terrain, Area cells, float depth)
{
    const Area corners = {cells.low, {cells.high.x + 1, cells.high.z + 1}};
    AREA_EACH (corner, corners)
        if (terrain_corner(terrain, corner.x, corner.z) > terrain->water_level - depth)
            return false;
    return true;
}

static void add_squares(const Mesher *mesher, Area cells, int step)
{
    for (int z = cells.low.z; z <= cells.high.z; z += step)
        for (int x = cells.low.x; x <= cells.high.x; x += step)
            add_square(mesher, (Cell){x, z}, step);
}

// Seen from low down, small squares are slivers, which cost a software renderer dear. Only a shore
// needs them.
void water_mesh_chunk(const ChunkDesc *desc, ClusteredMesh *mesh)
{
    const Terrain *terrain = desc->world->terrain;
    const Mesher mesher = {terrain, config_regions(desc->world->config), desc->scratch};
    const int step = chunk_has_pools(terrain, desc->cells) ? 1 : max_int(desc->step, 2);
    desc->scratch->count = mesh->clusters.count = 0;
    if (step > 2 && is_all_deeper(terrain, desc->cells, OPAQUE_DEPTH)) {
        add_squares(&mesher, desc->cells, CLUSTERS_ACROSS * step);
        clusters_close(mesh, desc->scratch, SHOWN_ALWAYS, desc->cells);
    } else {
        for (int cluster = 0; cluster < CLUSTERS; cluster++) {
            const Area cells = chunk_cluster(desc->cells, cluster);
            add_squares(&mesher, cells,
                        is_all_deeper(terrain, cells, OFFSHORE_DEPTH)
                            ? min_int(4 * desc->step, CLUSTER_SIZE)
                            : step);
            clusters_close(mesh, desc->scratch, SHOWN_ALWAYS, cells);
        }
    }
    mesh_upload(&mesh->mesh, desc->scratch);
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

// Along one axis: the map's two edges, and others that lie closer together towards the eye.
static void lay_lines(float lines[OCEAN_LINES], float eye, float side, float furthest)
{
    const float shrinking = 0.62f;
    int count = 0;
    lines[count++] = eye;
    lines[count++] = clamp(0, eye - furthest, eye + furthest);
    lines[count++] = clamp(side, eye - furthest, eye + furthest);
    for (int ring = 0; ring < OCEAN_RINGS; ring++) {
        lines[count++] = eye - furthest * powf(shrinking, (float)ring);
        lines[count++] = eye + furthest * powf(shrinking, (float)ring);
    }
    qsort(lines, OCEAN_LINES, sizeof *lines, compare_floats);
}

void water_mesh_ocean(ClusteredMesh *mesh, Triangles *scratch, const View *view, float furthest)
{
    const Terrain *terrain = view->world->terrain;
    const Colour colour = rgba(config_regions(view->world->config).of[BIOME_SEA]->water_colour, 1);
    const float y = terrain->water_level;
    float xs[OCEAN_LINES];
    float zs[OCEAN_LINES];
    lay_lines(xs, view->eye.x, (float)terrain->width, furthest);
    lay_lines(zs, view->eye.z, (float)terrain->depth, furthest);
    const Area squares = {{0, 0}, {OCEAN_LINES - 2, OCEAN_LINES - 2}};
    scratch->count = mesh->clusters.count = 0;
    AREA_EACH (at, squares) {
        const vec3s low = VEC3(xs[at.x], y, zs[at.z]);
        const vec3s high = VEC3(xs[at.x + 1], y, zs[at.z + 1]);
        const vec3s centre = glms_vec3_center(low, high);
        if ((low.x >= 0 && low.z >= 0 && high.x <= (float)terrain->width &&
             high.z <= (float)terrain->depth) ||
            !view_sees_box(view, centre, glms_vec3_sub(high, centre)))
            continue;
        add_corners(scratch, (Vertex[]){{.position = low, .colour = colour},
                                        {.position = VEC3(low.x, y, high.z), .colour = colour},
                                        {.position = high, .colour = colour},
                                        {.position = VEC3(high.x, y, low.z), .colour = colour}});
        clusters_close(mesh, scratch, SHOWN_ALWAYS, (Area){0});
    }
    mesh_upload(&mesh->mesh, scratch);
}
