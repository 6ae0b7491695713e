#include "terrain/island.h"

#include "core/random.h"
#include "core/simd.h"
#include "core/workers.h"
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
    Workers *workers;
    int threads;
} Island;

// Values at points a metre apart, eastward.
typedef struct Strip {
    float at[NOISE_STRIP];
} Strip;

static float feature_at(const Island *island, Feature which, Vec2 point, float size, int octaves)
{
    return noise_at(random_stream(island->seed, which).state, point, size, octaves);
}

static Strip feature_strip(const Island *island, Feature which, Vec2 first, float size, int octaves)
{
    Strip strip;
    noise_strip(random_stream(island->seed, which).state, first, size, octaves, strip.at);
    return strip;
}

static Vec2 east_of(Vec2 point, int metres)
{
    return (Vec2){point.x + (float)metres, point.z};
}

static bool any_reaches(const Strip *strip, float least)
{
    int count = 0;
    for (int i = 0; i < NOISE_STRIP; i++)
        count += strip->at[i] >= least;
    return count > 0;
}

// Roughly the metres from the coast, negative at sea. The coast never nears the map's edge.
static Strip inland(const Island *island, Vec2 first)
{
    const Strip bays = feature_strip(island, FEATURE_COAST, first, island->radius * 0.6f, 4);
    Strip shore;
    for (int i = 0; i < NOISE_STRIP; i++)
        shore.at[i] =
            min_float(island->radius * (0.8f + 0.2f * bays.at[i]), island->radius * 0.94f) -
            vec2_distance(east_of(first, i), island->centre);
    return shore;
}

// Turns a steady slope into shelves with sheer steps between.
static float terraced(float height)
{
    const float level = floorf(height / TERRACE_HEIGHT);
    const float within = height / TERRACE_HEIGHT - level;
    return (level + 0.2f * within + 0.8f * smooth_step(0.3f, 0.7f, within)) * TERRACE_HEIGHT;
}

static Strip hill_heights(const Island *island, Vec2 first)
{
    const float scale = min_float(island->radius / 256, 2);
    Strip upland = feature_strip(island, FEATURE_UPLAND, first, 150, 2);
    Strip peak;
    for (int i = 0; i < NOISE_STRIP; i++) {
        peak.at[i] = smooth_step(island->radius * 0.52f, 0,
                                 vec2_distance(east_of(first, i), island->summit));
        upland.at[i] = smooth_step(0.2f, 0.85f, upland.at[i] + peak.at[i]);
    }
    Strip hills = {0};
    if (!any_reaches(&upland, FLT_TRUE_MIN))
        return hills;
    const Strip ridges = feature_strip(island, FEATURE_RIDGES, first, 75, 3);
    const Strip crags = feature_strip(island, FEATURE_CRAGS, first, 55, 1);
    for (int i = 0; i < NOISE_STRIP; i++) {
        const float ridge = 1 - fabsf(ridges.at[i]);
        const float height = scale * (upland.at[i] * (5 + 13 * ridge) + 30 * square(peak.at[i]));
        const float craggy = mix(height, terraced(height), smooth_step(0, 0.2f, crags.at[i]));
        hills.at[i] = upland.at[i] == 0 ? 0 : craggy;
    }
    return hills;
}

static float sea_floor_height(float shore)
{
    const float deepest = -9;
    return max_float(deepest, shore * 0.09f - square(shore) * 0.003f);
}

static float land_height(float shore, float roll, float hill)
{
    const float beach = 1.5f * min_float(shore / 15, 1);
    return beach + max_float(2.6f + 2.4f * roll, 0.2f) * smooth_step(10, 45, shore) +
           hill * smooth_step(2, 30, shore);
}

static Strip ground_heights(const Island *island, Vec2 first)
{
    const Strip shore = inland(island, first);
    const bool has_land = any_reaches(&shore, 0);
    const Strip roll = has_land ? feature_strip(island, FEATURE_ROLL, first, 60, 3) : (Strip){0};
    const Strip hills = has_land ? hill_heights(island, first) : (Strip){0};
    Strip ground;
    for (int i = 0; i < NOISE_STRIP; i++) {
        const float land = land_height(shore.at[i], roll.at[i], hills.at[i]);
        ground.at[i] = shore.at[i] < 0 ? sea_floor_height(shore.at[i]) : land;
    }
    return ground;
}

static float *corner(Terrain *terrain, Cell cell)
{
    return &terrain->heights[cell.z * (terrain->width + 1) + cell.x];
}

static Vec2 corner_point(Cell cell)
{
    return (Vec2){(float)cell.x, (float)cell.z};
}

VECTORISED static void raise_row(const Island *island, int z)
{
    const int corners = island->terrain->width + 1;
    for (Cell first = {0, z}; first.x < corners; first.x += NOISE_STRIP) {
        const Strip ground = ground_heights(island, corner_point(first));
        memcpy(corner(island->terrain, first), ground.at,
               sizeof(float) * (size_t)min_int(NOISE_STRIP, corners - first.x));
    }
}

static float softened(float behind, float height, float ahead)
{
    return (behind + 2 * height + ahead) / 4;
}

static void soften_along_row(Terrain *terrain, int z)
{
    float *row = corner(terrain, (Cell){0, z});
    float behind = row[0];
    for (int x = 1; x < terrain->width; x++) {
        const float height = row[x];
        row[x] = softened(behind, height, row[x + 1]);
        behind = height;
    }
}

// A step narrower than a cell or two would follow the grid in a staircase.
static void soften(Terrain *terrain)
{
    const int corners = terrain->width + 1;
    float *behind = NEW(float, corners); // the last row, softened only along itself
    memcpy(behind, terrain->heights, sizeof(float) * (size_t)corners);
    soften_along_row(terrain, 1);
    for (int z = 1; z < terrain->depth; z++) {
        if (z + 1 < terrain->depth)
            soften_along_row(terrain, z + 1);
        float *row = corner(terrain, (Cell){0, z});
        for (int x = 1; x < terrain->width; x++) {
            const float height = row[x];
            row[x] = softened(behind[x], height, row[x + corners]);
            behind[x] = height;
        }
    }
    free(behind);
}

static void dig_pond(const Island *island, Vec2 centre, float radius)
{
    Terrain *terrain = island->terrain;
    const Area area = area_around(centre, radius * POND_BANK * 1.3f);
    AREA_EACH (cell, area) {
        if (!terrain_contains(terrain, cell))
            continue;
        const Vec2 point = corner_point(cell);
        const float wobble = 1 + 0.25f * feature_at(island, FEATURE_SHORE, point, 16, 1);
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
        bool suits = terrain_base_height(island->terrain, centre) < 5.5f &&
                     inland(island, centre).at[0] > radius * 3.2f;
        ARRAY_EACH (const Vec2, other, ponds)
            suits = suits && vec2_distance(*other, centre) > 70;
        if (suits) {
            dig_pond(island, centre, radius);
            ARRAY_PUSH(ponds, centre);
        }
    }
    ARRAY_FREE(ponds);
}

static Biome classify(const Terrain *terrain, Cell cell, float height, float shore, float woods)
{
    if (terrain_flags(terrain, cell) & CELL_STEEP)
        return BIOME_CLIFF;
    if (terrain_biome(terrain, cell) == BIOME_POND)
        return BIOME_POND;
    if (height < terrain->water_level)
        return BIOME_SEA;
    if (height < BEACH_TOP && shore < 20)
        return BIOME_BEACH;
    if (height > HILL_FOOT + 6 * woods)
        return BIOME_HILLS;
    return woods > 0.08f && height > 2 * BEACH_TOP ? BIOME_FOREST : BIOME_MEADOW;
}

// Noise is made only where a cell's biome can depend on it.
static void classify_strip(const Island *island, Cell first, int count)
{
    const Terrain *terrain = island->terrain;
    const Vec2 middle = {0.5f, 0.5f};
    Strip heights;
    bool has_land = false;
    bool has_low_land = false;
    for (int i = 0; i < count; i++) {
        heights.at[i] =
            height_between(terrain_corners(terrain, (Cell){first.x + i, first.z}), middle);
        has_land |= heights.at[i] >= terrain->water_level;
        has_low_land |= heights.at[i] >= terrain->water_level && heights.at[i] < BEACH_TOP;
    }
    const Vec2 point = cell_centre(first);
    const Strip shore = has_low_land ? inland(island, point) : (Strip){0};
    const Strip woods = has_land ? feature_strip(island, FEATURE_WOODS, point, 85, 2) : (Strip){0};
    uint8_t biomes[NOISE_STRIP];
    for (int i = 0; i < count; i++)
        biomes[i] = (uint8_t)classify(terrain, (Cell){first.x + i, first.z}, heights.at[i],
                                      shore.at[i], woods.at[i]);
    memcpy(&terrain->biomes[terrain_index(terrain, first)], biomes, (size_t)count);
}

static void classify_row(const Island *island, int z)
{
    const int width = island->terrain->width;
    terrain_finish_row(island->terrain, z);
    for (Cell first = {0, z}; first.x < width; first.x += NOISE_STRIP)
        classify_strip(island, first, min_int(NOISE_STRIP, width - first.x));
}

// It writes only its own row, and reads nothing that it writes in another.
typedef void RowJob(const Island *island, int z);

typedef struct Band {
    const Island *island;
    RowJob *job;
    int first_row;
} Band;

static void do_row(void *context, int index, int thread)
{
    const Band *band = context;
    (void)thread;
    band->job(band->island, band->first_row + index);
}

// Shares the rows out a band at a time, and reports between bands. False if it is cancelled.
static bool do_rows(const Island *island, RowJob *job, int rows, Meter meter, const char *doing)
{
    enum { BAND_ROWS = 128 };
    for (Band band = {island, job, 0}; band.first_row < rows; band.first_row += BAND_ROWS) {
        if (!meter_report(meter, (float)band.first_row / (float)rows, doing))
            return false;
        workers_run(island->workers, island->threads, min_int(BAND_ROWS, rows - band.first_row),
                    do_row, &band);
    }
    return true;
}

static bool shape(const Island *island, Random *random, Meter meter)
{
    Terrain *terrain = island->terrain;
    if (!do_rows(island, raise_row, terrain->depth + 1, meter_part(meter, 0, 0.6f),
                 "Raising the land") ||
        !meter_report(meter, 0.6f, "Filling the ponds"))
        return false;
    soften(terrain);
    dig_ponds(island, random);
    return do_rows(island, classify_row, terrain->depth, meter_part(meter, 0.7f, 1),
                   "Sowing the meadows");
}

Terrain *island_generate(IslandDesc desc)
{
    Random random = random_stream(desc.seed, FEATURE_LAYOUT);
    Island island = {.seed = desc.seed,
                     .radius = (float)desc.size / 2,
                     .terrain = terrain_new(desc.size, desc.size),
                     .workers = workers_new()};
    island.threads = desc.threads > 0 ? desc.threads : workers_processor_count(island.workers);
    island.centre = (Vec2){island.radius, island.radius};
    island.summit = vec2_along(island.centre, yaw_direction(random_between(&random, 0, 360)),
                               island.radius * 0.25f);
    island.terrain->water_level = 0;
    const bool finished = shape(&island, &random, desc.meter);
    workers_free(island.workers);
    if (finished)
        return island.terrain;
    terrain_free(island.terrain);
    return NULL;
}
