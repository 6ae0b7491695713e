#include "terrain/island.h"

#include "core/random.h"
#include "terrain/noise.h"

// One noise field for each feature, so that changing one leaves the others alone.
typedef enum Feature {
    FEATURE_LAYOUT,
    FEATURE_COAST,
    FEATURE_ROLL,
    FEATURE_UPLAND,
    FEATURE_RIDGES,
    FEATURE_CRAGS,
    FEATURE_WOODS,
    FEATURE_SHORE,
} Feature;

#define BEACH_TOP 1.1f
#define HILL_FOOT 13.0f
#define TERRACE_HEIGHT 8.0f
#define POND_DEPTH 2.4f
#define POND_BANK 2.3f // how far out a pond shapes the land, in radii

typedef struct Island {
    uint64_t seed;
    float radius;
    Vec2 centre, summit;
    Terrain *terrain;
} Island;

static float feature(const Island *island, Feature which, Vec2 point, float size, int octaves)
{
    return noise_at(random_stream(island->seed, which).state, point, size, octaves);
}

// Roughly the metres from the coast, negative at sea. The coast never nears the map's edge.
static float inland(const Island *island, Vec2 point)
{
    const float from_centre = vec2_distance(point, island->centre);
    const float bays = feature(island, FEATURE_COAST, point, island->radius * 0.6f, 4);
    return min_float(island->radius * (0.8f + 0.2f * bays), island->radius * 0.94f) - from_centre;
}

// Turns a steady slope into shelves with sheer steps between.
static float terraced(float height)
{
    const float level = floorf(height / TERRACE_HEIGHT);
    const float within = height / TERRACE_HEIGHT - level;
    return (level + 0.2f * within + 0.8f * smooth_step(0.3f, 0.7f, within)) * TERRACE_HEIGHT;
}

static float hill_height(const Island *island, Vec2 point)
{
    const float scale = min_float(island->radius / 256, 2);
    const float peak = smooth_step(island->radius * 0.52f, 0, vec2_distance(point, island->summit));
    const float upland =
        smooth_step(0.2f, 0.85f, feature(island, FEATURE_UPLAND, point, 150, 2) + peak);
    if (upland == 0)
        return 0;
    const float ridges = 1 - fabsf(feature(island, FEATURE_RIDGES, point, 75, 3));
    const float height = scale * (upland * (5 + 13 * ridges) + 30 * square(peak));
    const float crags = smooth_step(0, 0.2f, feature(island, FEATURE_CRAGS, point, 55, 1));
    return mix(height, terraced(height), crags);
}

static float land_height(const Island *island, Vec2 point)
{
    const float deepest = -9;
    const float shore = inland(island, point);
    if (shore < 0)
        return max_float(deepest, shore * 0.09f - square(shore) * 0.003f);
    const float beach = 1.5f * min_float(shore / 15, 1);
    const float roll = 2.6f + 2.4f * feature(island, FEATURE_ROLL, point, 60, 3);
    return beach + max_float(roll, 0.2f) * smooth_step(10, 45, shore) +
           hill_height(island, point) * smooth_step(2, 30, shore);
}

static float *corner(Terrain *terrain, Cell cell)
{
    return &terrain->heights[cell.z * (terrain->width + 1) + cell.x];
}

static Vec2 corner_point(Cell cell)
{
    return (Vec2){(float)cell.x, (float)cell.z};
}

// A step narrower than a cell or two would follow the grid in a staircase.
static void soften(Terrain *terrain)
{
    const Area inner = {{1, 1}, {terrain->width - 1, terrain->depth - 1}};
    for (int axis = 0; axis < 2; axis++) {
        const int stride = axis ? terrain->width + 1 : 1;
        float *before = NEW(float, terrain->width + 1); // the last row's heights, unsoftened
        AREA_EACH (cell, inner) {
            float *height = corner(terrain, cell);
            const bool first = (axis ? cell.z : cell.x) == 1;
            const float behind = first ? height[-stride] : before[axis ? cell.x : cell.x - 1];
            before[cell.x] = *height;
            *height = (behind + 2 * *height + height[stride]) / 4;
        }
        free(before);
    }
}

static void dig_pond(const Island *island, Vec2 centre, float radius)
{
    Terrain *terrain = island->terrain;
    const Area area = area_around(centre, radius * POND_BANK * 1.3f);
    AREA_EACH (cell, area) {
        if (!terrain_contains(terrain, cell))
            continue;
        const Vec2 point = corner_point(cell);
        const float wobble = 1 + 0.25f * feature(island, FEATURE_SHORE, point, 16, 1);
        const float out = vec2_distance(point, centre) / (radius * wobble);
        const float bowl = out < 1 ? POND_DEPTH * (square(out) - 1) : (out - 1) * radius * 0.22f;
        float *height = corner(terrain, cell);
        *height = min_float(*height, mix(bowl, *height, smooth_step(1.1f, POND_BANK, out)));
        if (*height < BEACH_TOP / 2 && out < POND_BANK * 0.7f)
            terrain->biomes[terrain_index(terrain, cell)] = BIOME_POND;
    }
}

static void dig_ponds(const Island *island, Random *random)
{
    enum { TRIES_PER_POND = 200 };
    const int wanted = 1 + (int)(square(island->radius / 256) * 5);
    ARRAY(Vec2) ponds = {0};
    for (int i = 0; i < wanted * TRIES_PER_POND && ponds.count < wanted; i++) {
        const float x = random_between(random, 0, 2 * island->radius);
        const Vec2 centre = {x, random_between(random, 0, 2 * island->radius)};
        const float radius = random_between(random, 9, 16) * min_float(island->radius / 160, 1);
        bool suits = inland(island, centre) > radius * 3.2f &&
                     terrain_base_height(island->terrain, centre) < 5.5f;
        ARRAY_EACH (const Vec2, other, ponds)
            suits = suits && vec2_distance(*other, centre) > 70;
        if (suits) {
            dig_pond(island, centre, radius);
            ARRAY_PUSH(ponds, centre);
        }
    }
    ARRAY_FREE(ponds);
}

static Biome classify(const Island *island, Cell cell)
{
    const Terrain *terrain = island->terrain;
    const Vec2 point = cell_centre(cell);
    const float height = terrain_base_height(terrain, point);
    if (terrain_flags(terrain, cell) & CELL_STEEP)
        return BIOME_CLIFF;
    if (terrain_biome(terrain, cell) == BIOME_POND)
        return BIOME_POND;
    if (height < terrain->water_level)
        return BIOME_SEA;
    if (height < BEACH_TOP && inland(island, point) < 20)
        return BIOME_BEACH;
    const float woods = feature(island, FEATURE_WOODS, point, 85, 2);
    if (height > HILL_FOOT + 6 * woods)
        return BIOME_HILLS;
    return woods > 0.08f && height > 2 * BEACH_TOP ? BIOME_FOREST : BIOME_MEADOW;
}

Terrain *island_generate(uint64_t seed, int size, Meter meter)
{
    Random random = random_stream(seed, FEATURE_LAYOUT);
    Terrain *terrain = terrain_new(size, size);
    Island island = {.seed = seed, .radius = (float)size / 2, .terrain = terrain};
    island.centre = (Vec2){island.radius, island.radius};
    island.summit = vec2_along(island.centre, yaw_direction(random_between(&random, 0, 360)),
                               island.radius * 0.25f);
    terrain->water_level = 0;

    const Area corners = {{0, 0}, {size, size}};
    AREA_EACH (cell, corners) {
        *corner(terrain, cell) = land_height(&island, corner_point(cell));
        if (cell.x == 0)
            meter_report(meter, 0.5f * (float)cell.z / (float)size, "Raising the land");
    }
    soften(terrain);
    dig_ponds(&island, &random);
    meter_report(meter, 0.55f, "Filling the ponds");
    terrain_finish(terrain);
    const Area cells = terrain_area(terrain);
    AREA_EACH (cell, cells)
        terrain->biomes[terrain_index(terrain, cell)] = (uint8_t)classify(&island, cell);
    return terrain;
}
