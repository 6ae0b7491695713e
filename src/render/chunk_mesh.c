#include "render/chunk_mesh.h"

#include "core/random.h"
#include "terrain/noise.h"

// Each biome's ground drifts between two colours.
static const uint32_t palette[BIOME_COUNT][2] = {
    [BIOME_SEA] = {0xD9C48E, 0xCDB984},    [BIOME_BEACH] = {0xF0DBA6, 0xE6CD94},
    [BIOME_MEADOW] = {0x74A44A, 0xB4BC58}, [BIOME_FOREST] = {0x487C44, 0x74904A},
    [BIOME_HILLS] = {0x9CAC62, 0xBDB678},  [BIOME_CLIFF] = {0x978C84, 0xB0A292},
    [BIOME_POND] = {0x9C9A62, 0xB0A872},
};

#define WALL_COLOUR 0xB5A795
#define SKIRT_DEPTH 3.0f

enum { CORNERS = CHUNK_SIZE + 1, SHADE_REACH = 9 };

typedef struct Mesher {
    const Terrain *terrain;
    Area cells;
    int step;
    Triangles *triangles;
    float shade[CORNERS][CORNERS]; // from 0 in the open to 1 under a tree
} Mesher;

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

static Colour shaded(const Mesher *mesher, Colour colour, vec3s point)
{
    const float shade = mesher->shade[clamp_int((int)point.z - mesher->cells.low.z, 0, CHUNK_SIZE)]
                                     [clamp_int((int)point.x - mesher->cells.low.x, 0, CHUNK_SIZE)];
    return colour_mix(colour, rgba(0x1E3C40, 0), 0.36f * shade);
}

static Colour biome_colour(Biome biome, float drift)
{
    return colour_mix(rgba(palette[biome][0], 0), rgba(palette[biome][1], 0), drift);
}

// Averages a few nearby cells, so that one biome shades into the next and not along the grid.
static Colour ground_colour(const Mesher *mesher, Vec2 point, float uprightness)
{
    static const Vec2 taps[] = {{0, 0}, {1.4f, 0.5f}, {-0.5f, 1.4f}, {-1.4f, -0.5f}, {0.5f, -1.4f}};
    const Terrain *terrain = mesher->terrain;
    const float drift = clamp(0.5f + 1.1f * noise_at(1, point, 13, 2), 0, 1);
    Colour colour = {0};
    for (int i = 0; i < COUNT_OF(taps); i++) {
        const Cell cell = cell_at(vec2_add(point, taps[i]));
        const Biome biome = terrain_biome(
            terrain, terrain_contains(terrain, cell) && !(terrain_flags(terrain, cell) & CELL_POOL)
                         ? cell
                         : cell_at(point));
        colour = colour_mix(colour, biome_colour(biome == BIOME_CLIFF ? BIOME_HILLS : biome, drift),
                            1 / (float)(i + 1));
    }
    return colour_mix(colour, biome_colour(BIOME_CLIFF, drift),
                      smooth_step(0.79f, 0.66f, uprightness));
}

static void add_facet(Mesher *mesher, vec3s a, vec3s b, vec3s c, Random *random)
{
    if (max_float(a.y, max_float(b.y, c.y)) < mesher->terrain->water_level - OPAQUE_DEPTH - 1)
        return;
    const Vec2 middle = vec2_scale(vec2_add(flat(a), vec2_add(flat(b), flat(c))), 1.0f / 3);
    const Colour colour = colour_scale(ground_colour(mesher, middle, triangle_normal(a, b, c).y),
                                       random_between(random, 0.965f, 1.035f));
    Vertex *corners = triangles_add(mesher->triangles, a, b, c, colour);
    for (int i = 0; i < 3; i++)
        corners[i].colour = shaded(mesher, colour, corners[i].position);
}

// Anticlockwise from above: north-west, south-west, south-east, north-east.
typedef struct Square {
    vec3s corners[4];
} Square;

static Square square_at(const Terrain *terrain, Cell cell, int step, float lift)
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
            add_side(mesher, top, side, POOL_DEPTH, rgba(palette[BIOME_CLIFF][0], 0));
        else if (at_edge && top->corners[side].y > mesher->terrain->water_level - 1 &&
                 mesher->step > 1)
            add_side(mesher, top, side, SKIRT_DEPTH,
                     ground_colour(mesher, flat(top->corners[side]), 1));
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
    const Square top = square_at(mesher->terrain, cell, 1, WALL_HEIGHT);
    triangles_add_quad(mesher->triangles, top.corners[0], top.corners[1], top.corners[2],
                       top.corners[3], colour);
    for (int side = 0; side < COUNT_OF(outwards); side++)
        if (!is_bare_wall(terrain_flags(
                mesher->terrain, (Cell){cell.x + outwards[side].x, cell.z + outwards[side].z})))
            add_side(mesher, &top, side, WALL_HEIGHT + POOL_DEPTH, colour);
}

// So that a blade or a petal does not flash dark from behind.
static void light_as_ground(Vertex *corners)
{
    for (int i = 0; i < 3; i++) {
        corners[i].normal[0] = corners[i].normal[2] = 0;
        corners[i].normal[1] = INT8_MAX;
    }
}

static void add_flower(Mesher *mesher, vec3s heart, float yaw, Colour colour)
{
    enum { PETALS = 5 };
    for (int i = 0; i < PETALS; i++) {
        const float way = yaw + 360.0f / PETALS * (float)i;
        Vertex *corners = triangles_add(
            mesher->triangles, heart,
            glms_vec3_add(heart, glms_vec3_scale(view_direction(way + 26, 28), 0.07f)),
            glms_vec3_add(heart, glms_vec3_scale(view_direction(way - 26, 28), 0.07f)), colour);
        corners[0].colour = rgba(0xF0B030, 0);
        corners[0].bone = corners[1].bone = corners[2].bone = 1;
        light_as_ground(corners);
    }
}

static void add_blade(Mesher *mesher, vec3s foot, vec3s tip, Vec2 across, Colour low, Colour high)
{
    for (int side = -1; side <= 1; side += 2) {
        const vec3s half = at_height(vec2_scale(across, (float)side), 0);
        Vertex *corners = triangles_add(mesher->triangles, glms_vec3_sub(foot, half),
                                        glms_vec3_add(foot, half), tip, low);
        corners[2].colour = high;
        corners[2].bone = 1;
        light_as_ground(corners);
    }
}

static void add_tuft(Mesher *mesher, Cell cell, int index)
{
    static const float chances[BIOME_COUNT] = {
        [BIOME_MEADOW] = 0.24f, [BIOME_FOREST] = 0.07f, [BIOME_HILLS] = 0.08f, [BIOME_POND] = 0.3f};
    static const uint32_t petals[] = {0xFFF6E0, 0xFFD84A, 0xF08CA8, 0xA890E8};
    const Terrain *terrain = mesher->terrain;
    const Biome biome = terrain_biome(terrain, cell);
    Random random = random_at(cell, 1 + (uint64_t)index);
    if (random_unit(&random) >= chances[biome] || terrain_flags(terrain, cell))
        return;
    const float across = random_between(&random, -0.5f, 0.5f);
    const Vec2 point =
        vec2_add(cell_centre(cell), (Vec2){across, random_between(&random, -0.5f, 0.5f)});
    const vec3s foot = at_height(point, terrain_base_height(terrain, point) - 0.03f);
    const Colour low = shaded(
        mesher, colour_scale(rgba(palette[biome == BIOME_POND ? BIOME_FOREST : biome][0], 0), 0.9f),
        foot);
    const float height = random_between(&random, 0.16f, 0.36f) * (biome == BIOME_POND ? 2.4f : 1);
    const float yaw = random_between(&random, 0, 360);
    for (int i = 0; i < 3; i++) {
        const Vec2 lean = yaw_direction(yaw + 120 * (float)i);
        add_blade(mesher, glms_vec3_add(foot, at_height(vec2_scale(lean, 0.05f), 0)),
                  glms_vec3_add(
                      foot, at_height(vec2_scale(lean, 0.17f), height * (1 - 0.15f * (float)i))),
                  vec2_scale(vec2_right(lean), 0.055f), low,
                  colour_mix(colour_scale(low, 1.3f), rgba(0xE8DC78, 0), 0.25f));
    }
    const float patch = noise_at(2, point, 11, 1);
    if (biome != BIOME_MEADOW || patch < 0.15f || index % 2)
        return;
    const Colour petal =
        shaded(mesher, rgba(petals[(cell.x / 9 + cell.z / 7) % COUNT_OF(petals)], 0), foot);
    add_flower(mesher,
               glms_vec3_add(foot, at_height(vec2_scale(yaw_direction(yaw), 0.17f), height)), yaw,
               petal);
}

static bool has_pools(const Terrain *terrain, Area cells)
{
    const Area with_rim = {{cells.low.x - 1, cells.low.z - 1},
                           {cells.high.x + 1, cells.high.z + 1}};
    AREA_EACH (cell, with_rim)
        if (terrain_flags(terrain, cell) & CELL_POOL)
            return true;
    return false;
}

void chunk_mesh_ground(const World *world, Area cells, int step, int lushness, Triangles *triangles)
{
    const Terrain *terrain = world->terrain;
    Mesher mesher = {terrain, cells, has_pools(terrain, cells) ? 1 : step, triangles, {{0}}};
    gather_shade(&mesher);
    AREA_EACH (cell, cells) {
        const unsigned flags = terrain_flags(terrain, cell);
        if (is_bare_wall(flags))
            add_wall(&mesher, cell);
        for (int i = 0; step == 1 && i < lushness && !piece_at(world, cell, CELL_SLOT_RUG).id; i++)
            add_tuft(&mesher, cell, i);
        if (cell.x % mesher.step != 0 || cell.z % mesher.step != 0)
            continue;
        Random random = random_at(cell, 0);
        const Square top = square_at(terrain, cell, mesher.step, cell_lift(flags & CELL_POOL));
        add_facet(&mesher, top.corners[0], top.corners[1], top.corners[2], &random);
        add_facet(&mesher, top.corners[0], top.corners[2], top.corners[3], &random);
        add_banks(&mesher, cell, &top);
    }
}

static void add_water(const Terrain *terrain, const Square *bed, Triangles *triangles)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    bool wet = false;
    for (int i = 0; i < COUNT_OF(bed->corners); i++)
        wet |= bed->corners[i].y < terrain->water_level;
    for (int i = 0; wet && i < COUNT_OF(order); i++) {
        const vec3s corner = bed->corners[order[i]];
        // Half of the range is for dry corners, so that depth is right at the very shore.
        const Colour depth =
            rgba(0, 0.5f + 0.5f * (terrain->water_level - corner.y) / OPAQUE_DEPTH);
        ARRAY_PUSH(*triangles, (Vertex){.position = at_height(flat(corner), terrain->water_level),
                                        .colour = depth});
    }
}

void chunk_mesh_water(const Terrain *terrain, Area cells, int step, Triangles *triangles)
{
    step = has_pools(terrain, cells) ? 1 : step;
    AREA_EACH (cell, cells)
        if (cell.x % step == 0 && cell.z % step == 0) {
            const Square bed =
                square_at(terrain, cell, step, cell_lift(terrain_flags(terrain, cell) & CELL_POOL));
            add_water(terrain, &bed, triangles);
        }
}

void chunk_mesh_ocean(const Terrain *terrain, Triangles *triangles)
{
    const float horizon = 4000;
    const float xs[] = {-horizon, 0, (float)terrain->width, (float)terrain->width + horizon};
    const float zs[] = {-horizon, 0, (float)terrain->depth, (float)terrain->depth + horizon};
    const float y = terrain->water_level - OPAQUE_DEPTH;
    const Area pieces = {{0, 0}, {2, 2}};
    AREA_EACH (at, pieces) {
        const Square bed = {{VEC3(xs[at.x], y, zs[at.z]), VEC3(xs[at.x], y, zs[at.z + 1]),
                             VEC3(xs[at.x + 1], y, zs[at.z + 1]), VEC3(xs[at.x + 1], y, zs[at.z])}};
        if (at.x != 1 || at.z != 1)
            add_water(terrain, &bed, triangles);
    }
}
