#include "render/ground/chunk_mesh.h"

#include "render/ground/ground_cover.h"
#include "render/ground/ground_paint.h"

#define WALL_COLOUR 0xB5A795

#define SKIRT_DEPTH 3.0f

typedef struct Mesher {
    const Terrain *terrain;
    Area cells;
    int step;
    float lowest; // height of what is worth drawing
    Triangles *triangles;
    GroundPaint paint;
} Mesher;

static void add_facet(Mesher *mesher, vec3s a, vec3s b, vec3s c, Random *random)
{
    if (max_float(a.y, max_float(b.y, c.y)) >= mesher->lowest)
        ground_paint_facet(&mesher->paint, mesher->triangles, a, b, c, random);
}

Square chunk_square(const Terrain *terrain, Cell cell, int step, float lift)
{
    const int east = min_int(cell.x + step, terrain->width);
    const int south = min_int(cell.z + step, terrain->depth);
    const Cell corners[] = {cell, {cell.x, south}, {east, south}, {east, cell.z}};
    Square result;
    for (int i = 0; i < COUNT_OF(corners); i++)
        result.corners[i] =
            VEC3((float)corners[i].x, terrain_corner(terrain, corners[i].x, corners[i].z) + lift,
                 (float)corners[i].z);
    return result;
}

// Which way each side of a Square faces.
static const Cell outwards[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static void add_side(Mesher *mesher, const Square *top, int side, float drop, Colour colour)
{
    const vec3s a = top->corners[side];
    const vec3s b = top->corners[(side + 1) % 4];
    triangles_add_quad(mesher->triangles, a, raised(a, -drop), raised(b, -drop), b, colour);
}

// Sheer faces: the banks of pools, and a skirt round the chunk that hides the cracks between two
// levels of detail.
static void add_banks(Mesher *mesher, Cell cell, const Square *top)
{
    const Area cells = mesher->cells;
    for (int side = 0; side < COUNT_OF(outwards); side++) {
        const Cell next = {cell.x + outwards[side].x * mesher->step,
                           cell.z + outwards[side].z * mesher->step};
        const bool at_edge = next.x < cells.low.x || next.z < cells.low.z ||
                             next.x > cells.high.x || next.z > cells.high.z;
        const unsigned beyond = terrain_flags(mesher->terrain, next);
        if (beyond & (CELL_POOL | CELL_OUTSIDE) &&
            !(terrain_flags(mesher->terrain, cell) & (CELL_POOL | CELL_DEEP)))
            add_side(mesher, top, side, POOL_DEPTH,
                     rgba(mesher->paint.regions.of[BIOME_CLIFF]->cliff_colour, 0));
        else if (at_edge && top->corners[side].y > mesher->terrain->water_level - 1 &&
                 mesher->step > 1)
            add_side(mesher, top, side, SKIRT_DEPTH,
                     ground_paint_turf(&mesher->paint, flat(top->corners[side])));
    }
}

// One of the map's own. The player's are entities.
static bool is_bare_wall(unsigned flags)
{
    return flags & CELL_WALL;
}

static void add_wall(Mesher *mesher, Cell cell)
{
    Random random = ground_paint_random(cell, 0);
    const Colour colour = colour_scale(rgba(WALL_COLOUR, 0), random_between(&random, 0.92f, 1.05f));
    const Square top = chunk_square(mesher->terrain, cell, 1, WALL_HEIGHT);
    triangles_add_quad(mesher->triangles, top.corners[0], top.corners[1], top.corners[2],
                       top.corners[3], colour);
    for (int side = 0; side < COUNT_OF(outwards); side++)
        if (!is_bare_wall(terrain_flags(
                mesher->terrain, (Cell){cell.x + outwards[side].x, cell.z + outwards[side].z})))
            add_side(mesher, &top, side, WALL_HEIGHT + POOL_DEPTH, colour);
}

bool chunk_has_pools(const Terrain *terrain, Area cells)
{
    const Area with_rim = area_grown(cells, 1);
    AREA_EACH (cell, with_rim)
        if (terrain_flags(terrain, cell) & CELL_POOL)
            return true;
    return false;
}

Area chunk_cluster(Area chunk, int cluster)
{
    const Cell low = {chunk.low.x + CLUSTER_SIZE * (cluster % CLUSTERS_ACROSS),
                      chunk.low.z + CLUSTER_SIZE * (cluster / CLUSTERS_ACROSS)};
    const int rows = low.x <= chunk.high.x ? CLUSTER_SIZE : 0;
    return area_overlap(chunk, (Area){low, {low.x + CLUSTER_SIZE - 1, low.z + rows - 1}});
}

static void add_cell(Mesher *mesher, Cell cell)
{
    const unsigned flags = terrain_flags(mesher->terrain, cell);
    if (is_bare_wall(flags))
        add_wall(mesher, cell);
    if (cell.x % mesher->step != 0 || cell.z % mesher->step != 0)
        return;
    Random random = ground_paint_random(cell, 0);
    const Square top =
        chunk_square(mesher->terrain, cell, mesher->step, cell_lift(flags & CELL_POOL));
    add_facet(mesher, top.corners[0], top.corners[1], top.corners[2], &random);
    add_facet(mesher, top.corners[0], top.corners[2], top.corners[3], &random);
    add_banks(mesher, cell, &top);
}

// A square of four cells. It keeps every corner along its cluster's border, and so meets a fine
// cluster with no crack.
static void add_stitched_square(Mesher *mesher, Area cluster, Cell cell)
{
    const Square square = chunk_square(mesher->terrain, cell, 2, 0);
    const bool on_border[] = {cell.x == cluster.low.x, cell.z + 1 == cluster.high.z,
                              cell.x + 1 == cluster.high.x, cell.z == cluster.low.z};
    int first = 0;
    while (on_border[first] || on_border[(first + 3) % 4])
        first++;
    vec3s outline[2 * COUNT_OF(on_border)];
    int count = 0;
    for (int i = first; i < first + COUNT_OF(on_border); i++) {
        outline[count++] = square.corners[i % 4];
        const vec3s middle = glms_vec3_center(square.corners[i % 4], square.corners[(i + 1) % 4]);
        if (on_border[i % 4])
            outline[count++] = at_height(
                flat(middle), terrain_corner(mesher->terrain, (int)middle.x, (int)middle.z));
    }
    Random random = ground_paint_random(cell, 0);
    for (int i = 2; i < count; i++)
        add_facet(mesher, outline[0], outline[i - 1], outline[i], &random);
}

static bool can_be_stitched(const Terrain *terrain, Area cells)
{
    const Area with_rim = area_grown(cells, 1);
    AREA_EACH (cell, with_rim)
        if (terrain_flags(terrain, cell) & (CELL_WALL | CELL_POOL | CELL_OUTSIDE | CELL_BUILT))
            return false;
    return true;
}

// Far from the eye a fine chunk's cells are slivers, so its clusters have a coarse form too.
static void add_clusters(Mesher *mesher, ClusteredMesh *mesh)
{
    bool is_stitched[CLUSTERS];
    for (int cluster = 0; cluster < CLUSTERS; cluster++) {
        const Area cells = chunk_cluster(mesher->cells, cluster);
        is_stitched[cluster] = mesher->step == 1 && can_be_stitched(mesher->terrain, cells);
        AREA_EACH (cell, cells)
            add_cell(mesher, cell);
        clusters_close(mesh, mesher->triangles, is_stitched[cluster] ? SHOWN_NEAR : SHOWN_ALWAYS,
                       cells);
    }
    for (int cluster = 0; cluster < CLUSTERS; cluster++) {
        const Area cells = chunk_cluster(mesher->cells, cluster);
        AREA_EACH (cell, cells)
            if (is_stitched[cluster] && cell.x % 2 == 0 && cell.z % 2 == 0)
                add_stitched_square(mesher, cells, cell);
        clusters_close(mesh, mesher->triangles, SHOWN_AFAR, cells);
    }
}

void chunk_mesh_ground(const ChunkDesc *desc, ClusteredMesh *ground, ClusteredMesh *cover)
{
    const Terrain *terrain = desc->world->terrain;
    Mesher mesher = {.terrain = terrain,
                     .cells = desc->cells,
                     .step = chunk_has_pools(terrain, desc->cells) ? 1 : desc->step,
                     .lowest = desc->has_deeps ? -INFINITY : chunk_lowest_seen(terrain),
                     .triangles = desc->scratch};
    ground_paint_init(&mesher.paint, desc->world, desc->cells, mesher.step);
    desc->scratch->count = ground->clusters.count = 0;
    add_clusters(&mesher, ground);
    mesh_upload(&ground->mesh, desc->scratch);
    desc->scratch->count = cover->clusters.count = 0;
    for (int cluster = 0; cluster < CLUSTERS && desc->step == 1; cluster++) {
        const Area cells = chunk_cluster(desc->cells, cluster);
        AREA_EACH (cell, cells) {
            ground_paint_cover(&mesher.paint, desc->scratch, cell, desc->lushness);
            if (desc->has_deeps)
                ground_cover_add_weed(desc->scratch, terrain, cell);
        }
        clusters_close(cover, desc->scratch, SHOWN_NEAR, cells);
    }
    mesh_upload(&cover->mesh, desc->scratch);
}
