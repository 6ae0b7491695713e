#include "render/chunk_mesh.h"

#include "config/region_lookup.h"
#include "core/random.h"
#include "render/ground_cover.h"
#include "render/strata.h"
#include "terrain/noise.h"

#define WALL_COLOUR 0xB5A795

#define SOIL_COLOUR 0x76563A

#define SKIRT_DEPTH 3.0f
#define LEAST_BEDDED_RISE 1.5f

enum { CORNERS = CHUNK_SIZE + 1, SHADE_REACH = 9 };

typedef struct Mesher {
    const Terrain *terrain;
    Area cells;
    int step;
    float lowest; // height of what is worth drawing
    Triangles *triangles;
    RegionTable regions;
    float shade[CORNERS][CORNERS];            // from 0 in the open to 1 under a tree
    float clump[CORNERS][CORNERS];            // and to 1 where the cover is thickest
    float soil[CORNERS][CORNERS];             // and to 1 where a hoe or a shovel has taken the turf
    bool is_trampled[CHUNK_SIZE][CHUNK_SIZE]; // by furniture, so that nothing grows in the cell
} Mesher;

const Vec2 blend_taps[BLEND_TAPS] = {{0, 0},       {1.2f, 0.4f},   {-0.9f, 0.9f}, {-0.3f, -1.3f},
                                     {0.6f, 2.7f}, {-2.6f, -0.8f}, {2, -1.9f}};

static Random random_at(Cell cell, uint64_t purpose)
{
    return random_stream((uint64_t)cell.x * MAX_WORLD_SIZE + (uint64_t)cell.z, purpose);
}

static void deepen_shade(Mesher *mesher, Cell corner, float depth)
{
    const Cell local = {corner.x - mesher->cells.low.x, corner.z - mesher->cells.low.z};
    if (local.x >= 0 && local.z >= 0 && local.x < CORNERS && local.z < CORNERS)
        mesher->shade[local.z][local.x] = max_float(mesher->shade[local.z][local.x], depth);
}

// A building darkens the ground at its foot, and more of it to the north.
static void cast_building_shade(Mesher *mesher, Cell cell)
{
    const float shortest = 0.5f;
    float top = -INFINITY;
    BLOCKS_EACH (block, mesher->terrain, cell)
        top = max_float(top, block->top);
    const float height = top - terrain_base_height(mesher->terrain, cell_centre(cell));
    const Area shaded = {{cell.x, cell.z - (int)clamp(0.4f * height, 0, 4)},
                         {cell.x + 1, cell.z + 1}};
    if (height > shortest)
        AREA_EACH (corner, shaded)
            deepen_shade(mesher, corner,
                         min_float(height / WALL_HEIGHT, 1) * (corner.z > cell.z ? 0.6f : 1));
}

// A boulder darkens the ground at its foot, and a tree that under its crown.
static void cast_shade(Mesher *mesher, Solid solid)
{
    const vec3s sun = VEC3(0, 0.8f, 0.5f); // as at noon: this shade is painted in, and stays
    const float height = solid.top - terrain_base_height(mesher->terrain, solid.centre);
    const float radius =
        min_float(max_float(solid.radius + 0.9f, height * 0.42f), SHADE_REACH / 2.0f);
    const Vec2 centre = vec2_along(solid.centre, flat(sun), -min_float(height * 0.4f, 4) / sun.y);
    const Area shaded = area_around(centre, radius + 1);
    AREA_EACH (corner, shaded)
        deepen_shade(mesher, corner,
                     smooth_step(radius, radius * 0.45f,
                                 vec2_distance(centre, (Vec2){(float)corner.x, (float)corner.z})));
}

static void gather_shade(Mesher *mesher)
{
    const Area cells = mesher->cells;
    const Area near = {{cells.low.x - SHADE_REACH, cells.low.z - SHADE_REACH},
                       {cells.high.x + SHADE_REACH, cells.high.z + SHADE_REACH}};
    AREA_EACH (cell, near) {
        if (terrain_flags(mesher->terrain, cell) & CELL_BUILT)
            cast_building_shade(mesher, cell);
        if (!(terrain_flags(mesher->terrain, cell) & CELL_SOLID))
            continue;
        SOLIDS_EACH (link, mesher->terrain, cell)
            if (cell_equal(cell, cell_at(link->solid.centre)))
                cast_shade(mesher, link->solid);
    }
}

// They are fainter on facets that are larger than they are, which would make a chequerboard of
// them.
static void gather_clumps(Mesher *mesher)
{
    const Cell low = mesher->cells.low;
    for (int z = 0; z < CORNERS; z += mesher->step)
        for (int x = 0; x < CORNERS; x += mesher->step)
            mesher->clump[z][x] =
                ground_cover_clump((Vec2){(float)(low.x + x), (float)(low.z + z)}) /
                (float)mesher->step;
}

// How high the ground is round a corner, two cells off.
typedef struct Surround {
    float lowest, highest, mean;
} Surround;

static Surround surround_of(const Terrain *terrain, Cell corner)
{
    Surround surround = {INFINITY, -INFINITY, 0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Cell other = cell_along(corner, direction, 2);
        const float height = terrain_corner(terrain, clamp_int(other.x, 0, terrain->width),
                                            clamp_int(other.z, 0, terrain->depth));
        surround =
            (Surround){min_float(surround.lowest, height), max_float(surround.highest, height),
                       surround.mean + height / DIRECTIONS};
    }
    return surround;
}

// The ground of a place has been moved too, but smoothly.
static float dug_share(const Terrain *terrain, Cell corner)
{
    if (!terrain->is_moved[corner.z * (terrain->width + 1) + corner.x])
        return 0;
    const Surround surround = surround_of(terrain, corner);
    return smooth_step(0.15f, 0.4f,
                       fabsf(surround.mean - terrain_corner(terrain, corner.x, corner.z)));
}

static bool is_tilled(const World *world, Cell cell)
{
    const Kind *kind =
        terrain_contains(world->terrain, cell) ? kind_standing_in(world, (Space){cell, 0}) : NULL;
    return kind && kind->building.purpose == PURPOSE_PLOT;
}

// How many cells beyond its own a piece keeps the cover down, or -1 if there is none. A bed's foot
// reaches out of its cell, and it is low enough for the grass beside it to lean through.
static int trampled_reach(const World *world, Cell cell)
{
    if (!terrain_contains(world->terrain, cell))
        return -1;
    const Kind *kind = kind_standing_in(world, (Space){cell, 0});
    if (kind)
        return kind->building.purpose == PURPOSE_BED ? 1 : 0;
    return piece_at(world, cell, CELL_SLOT_RUG).id ? 0 : -1;
}

static void gather_trampled(Mesher *mesher, const World *world)
{
    const Cell low = mesher->cells.low;
    const Area near = area_grown(mesher->cells, 1);
    AREA_EACH (cell, near) {
        const int reach = trampled_reach(world, cell);
        if (reach < 0)
            continue;
        const Area under = area_grown((Area){cell, cell}, reach);
        AREA_EACH (at, under)
            if (at.x >= low.x && at.z >= low.z && at.x <= mesher->cells.high.x &&
                at.z <= mesher->cells.high.z)
                mesher->is_trampled[at.z - low.z][at.x - low.x] = true;
    }
}

uint32_t chunk_tillage(const World *world, Area cells)
{
    const Area near = area_grown(cells, 1);
    uint64_t hash = 0;
    AREA_EACH (cell, near) {
        const int reach = trampled_reach(world, cell);
        if (reach >= 0)
            hash = hash_mix(hash_mix(hash, (uint64_t)terrain_index(world->terrain, cell)),
                            2 * (uint64_t)reach + is_tilled(world, cell));
    }
    return (uint32_t)hash;
}

static void gather_soil(Mesher *mesher, const World *world)
{
    const Cell low = mesher->cells.low;
    const Area corners = {low, {mesher->cells.high.x + 1, mesher->cells.high.z + 1}};
    const Area near = area_grown(mesher->cells, 1);
    AREA_EACH (corner, corners)
        mesher->soil[corner.z - low.z][corner.x - low.x] = dug_share(mesher->terrain, corner);
    AREA_EACH (cell, near) {
        if (!is_tilled(world, cell))
            continue;
        const Area own = area_overlap(corners, (Area){cell, {cell.x + 1, cell.z + 1}});
        AREA_EACH (corner, own) {
            float *soil = &mesher->soil[corner.z - low.z][corner.x - low.x];
            *soil = mix(*soil, 1, 0.65f);
        }
    }
}

// Sand, salt and ash are the same all the way down.
static bool has_turf(const RegionSettings *region)
{
    const Colour ground = rgba(region->ground_colour, 0);
    return ground.green > ground.red;
}

static Colour soil_colour(const RegionSettings *region)
{
    const Colour ground = rgba(region->ground_colour, 0);
    return has_turf(region) ? colour_mix(rgba(SOIL_COLOUR, 0), ground, 0.1f)
                            : colour_scale(ground, 0.8f);
}

// A steep face that is too low to be a cliff is a bank of earth.
static float earthiness_at(const Terrain *terrain, Vec2 point)
{
    const Surround surround = surround_of(terrain, cell_at(vec2_add(point, (Vec2){0.5f, 0.5f})));
    return smooth_step(3, 2, surround.highest - surround.lowest);
}

static Cell local_corner(const Mesher *mesher, vec3s point)
{
    return (Cell){clamp_int((int)point.x - mesher->cells.low.x, 0, CHUNK_SIZE),
                  clamp_int((int)point.z - mesher->cells.low.z, 0, CHUNK_SIZE)};
}

static Colour shaded(const Mesher *mesher, Colour colour, vec3s point)
{
    const Cell corner = local_corner(mesher, point);
    const float shade = mesher->shade[corner.z][corner.x];
    return colour_mix(colour, (Colour){0x1E, 0x3C, 0x40, colour.alpha}, 0.36f * shade);
}

// Far off, where the cover is not drawn, its clumps still show in the ground. They are painted at
// the corners, as a facet's straight edge would look like that of a shadow.
static Colour overgrown(const RegionSettings *region, Colour colour, float clump)
{
    const bool is_grown = region->cover != COVER_CRACKS && region->cover != COVER_KELP;
    const float share = is_grown ? min_float(2 * region->cover_density, 0.35f) : 0;
    return colour_scale(
        colour_mix(colour, colour_scale(rgba(region->cover_colour, 0), 0.75f), share * clump),
        1 - 0.07f * clump);
}

// From 0 where it is turf to 1 where it is a cliff.
static float bareness_of(float uprightness)
{
    return smooth_step(0.79f, 0.66f, uprightness);
}

static Colour ground_colour(const Mesher *mesher, Vec2 point, float bareness)
{
    const Terrain *terrain = mesher->terrain;
    const float drift = clamp(0.5f + 1.1f * noise_at(1, point, 13, 2), 0, 1);
    const float stratum = noise_at(
        6, (Vec2){terrain_base_height(terrain, point), 0.06f * (point.x + point.z)}, 1.7f, 1);
    const RegionSettings *last = NULL;
    Colour own = {0};
    Colour colour = {0};
    for (int i = 0; i < BLEND_TAPS; i++) {
        const Cell cell = cell_at(vec2_add(point, blend_taps[i]));
        const bool counts = !(terrain_flags(terrain, cell) & (CELL_POOL | CELL_OUTSIDE));
        const RegionSettings *region =
            mesher->regions.of[terrain_biome(terrain, counts ? cell : cell_at(point))];
        if (region != last)
            own = colour_mix(
                colour_mix(rgba(region->ground_colour, 0), rgba(region->patch_colour, 0), drift),
                colour_scale(rgba(region->cliff_colour, 0),
                             mix(0.94f, 1.05f, drift) + 0.3f * stratum),
                bareness);
        last = region;
        colour = colour_mix(colour, own, 1 / (float)(i + 1));
    }
    return colour;
}

// Each facet of a cliff is a slab of its own: lighter or darker, and rusty or slaty.
static Colour weathered(Colour rock, Vec2 middle, float bareness)
{
    if (bareness <= 0)
        return rock;
    Random random = random_at(cell_at(vec2_scale(middle, 3)), 1);
    const float stain = random_between(&random, -1, 1);
    const Colour stained = {stain > 0 ? 0xB0 : 0x68, stain > 0 ? 0x80 : 0x70,
                            stain > 0 ? 0x58 : 0x80, rock.alpha};
    return colour_scale(colour_mix(rock, stained, 0.26f * bareness * fabsf(stain)),
                        1 + bareness * random_between(&random, -0.18f, 0.13f));
}

static void add_facet(Mesher *mesher, vec3s a, vec3s b, vec3s c, Random *random)
{
    if (max_float(a.y, max_float(b.y, c.y)) < mesher->lowest)
        return;
    const Vec2 middle = vec2_scale(vec2_add(flat(a), vec2_add(flat(b), flat(c))), 1.0f / 3);
    const float bareness = bareness_of(triangle_normal(a, b, c).y);
    const RegionSettings *region =
        mesher->regions.of[terrain_biome(mesher->terrain, cell_at(middle))];
    const float grain = random_between(random, 0.965f, 1.035f);
    const Colour soil = colour_scale(soil_colour(region), square(square(grain)));
    const float earthiness =
        bareness > 0 && has_turf(region) ? bareness * earthiness_at(mesher->terrain, middle) : 0;
    const Colour face = colour_scale(ground_colour(mesher, middle, bareness), grain);
    const Colour colour = colour_mix(weathered(face, middle, bareness), soil, earthiness);
    const float rise = max_float(a.y, max_float(b.y, c.y)) - min_float(a.y, min_float(b.y, c.y));
    if (mesher->step == 1 && rise > LEAST_BEDDED_RISE && earthiness < 0.5f &&
        region->cover != COVER_CRACKS) {
        strata_add(mesher->triangles, (vec3s[]){a, b, c},
                   shaded(mesher, colour, at_height(middle, 0)), bareness - earthiness);
        return;
    }
    Vertex *corners = triangles_add(mesher->triangles, a, b, c, colour);
    for (int i = 0; i < 3; i++) {
        const Cell corner = local_corner(mesher, corners[i].position);
        const float clump = mesher->clump[corner.z][corner.x] * (1 - bareness);
        corners[i].colour = shaded(
            mesher,
            colour_mix(overgrown(region, colour, clump), soil, mesher->soil[corner.z][corner.x]),
            corners[i].position);
    }
    if (region->cover == COVER_CRACKS)
        ground_cover_add_crack(mesher->triangles, region, (vec3s[]){a, b, c}, colour,
                               (float)mesher->step);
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
                     rgba(mesher->regions.of[BIOME_CLIFF]->cliff_colour, 0));
        else if (at_edge && top->corners[side].y > mesher->terrain->water_level - 1 &&
                 mesher->step > 1)
            add_side(mesher, top, side, SKIRT_DEPTH,
                     ground_colour(mesher, flat(top->corners[side]), 0));
    }
}

// One of the map's own. The player's are entities.
static bool is_bare_wall(unsigned flags)
{
    return flags & CELL_WALL;
}

static void add_wall(Mesher *mesher, Cell cell)
{
    Random random = random_at(cell, 0);
    const Colour colour = colour_scale(rgba(WALL_COLOUR, 0), random_between(&random, 0.92f, 1.05f));
    const Square top = chunk_square(mesher->terrain, cell, 1, WALL_HEIGHT);
    triangles_add_quad(mesher->triangles, top.corners[0], top.corners[1], top.corners[2],
                       top.corners[3], colour);
    for (int side = 0; side < COUNT_OF(outwards); side++)
        if (!is_bare_wall(terrain_flags(
                mesher->terrain, (Cell){cell.x + outwards[side].x, cell.z + outwards[side].z})))
            add_side(mesher, &top, side, WALL_HEIGHT + POOL_DEPTH, colour);
}

static void add_tufts(Mesher *mesher, Cell cell, int count)
{
    Triangles *triangles = mesher->triangles;
    const int first = triangles->count;
    const RegionSettings *region = mesher->regions.of[terrain_biome(mesher->terrain, cell)];
    ground_cover_add_pebbles(triangles, mesher->terrain, region, cell);
    const Cell at = local_corner(mesher, at_height(cell_centre(cell), 0));
    const float soil = mesher->soil[at.z][at.x] + mesher->soil[at.z][at.x + 1] +
                       mesher->soil[at.z + 1][at.x] + mesher->soil[at.z + 1][at.x + 1];
    for (int i = 0; i < count && soil < 1.1f; i++)
        ground_cover_add_tuft(triangles, mesher->terrain, region, cell, i);
    for (int i = first; i < triangles->count; i++)
        triangles->items[i].colour =
            shaded(mesher, triangles->items[i].colour, at_height(cell_centre(cell), 0));
}

bool chunk_has_pools(const Terrain *terrain, Area cells)
{
    const Area with_rim = {{cells.low.x - 1, cells.low.z - 1},
                           {cells.high.x + 1, cells.high.z + 1}};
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
    Random random = random_at(cell, 0);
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
    Random random = random_at(cell, 0);
    for (int i = 2; i < count; i++)
        add_facet(mesher, outline[0], outline[i - 1], outline[i], &random);
}

static bool can_be_stitched(const Terrain *terrain, Area cells)
{
    const Area with_rim = {{cells.low.x - 1, cells.low.z - 1},
                           {cells.high.x + 1, cells.high.z + 1}};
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
                     .triangles = desc->scratch,
                     .regions = config_regions(desc->world->config)};
    gather_shade(&mesher);
    gather_clumps(&mesher);
    if (mesher.step == 1)
        gather_soil(&mesher, desc->world);
    desc->scratch->count = ground->clusters.count = 0;
    add_clusters(&mesher, ground);
    mesh_upload(&ground->mesh, desc->scratch);
    if (desc->step == 1)
        gather_trampled(&mesher, desc->world);
    desc->scratch->count = cover->clusters.count = 0;
    for (int cluster = 0; cluster < CLUSTERS && desc->step == 1; cluster++) {
        const Area cells = chunk_cluster(desc->cells, cluster);
        AREA_EACH (cell, cells)
            if (!mesher.is_trampled[cell.z - desc->cells.low.z][cell.x - desc->cells.low.x])
                add_tufts(&mesher, cell, desc->lushness);
        AREA_EACH (cell, cells)
            if (desc->has_deeps)
                ground_cover_add_weed(desc->scratch, terrain, cell);
        clusters_close(cover, desc->scratch, SHOWN_NEAR, cells);
    }
    mesh_upload(&cover->mesh, desc->scratch);
}
