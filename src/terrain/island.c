#include "terrain/island.h"

#include <string.h>

#include "core/workers.h"
#include "terrain/outcrops.h"
#include "terrain/relief.h"

#define BEACH_TOP 1.1f
#define HILL_FOOT 13.0f
#define POND_DEPTH 2.4f
#define POND_BANK 2.3f      // how far out a pond shapes the land, in radii
#define DEEPEST_REGION 1.6f // water deeper than this is the sea's

typedef struct Island {
    IslandPlan plan;
    Terrain *terrain;
    Workers *workers;
    int threads;
} Island;

static float *corner(Terrain *terrain, Cell cell)
{
    return &terrain->heights[terrain_corner_index(terrain, cell)];
}

static void raise_row(const Island *island, int z)
{
    const int corners = island->terrain->width + 1;
    for (Cell first = {0, z}; first.x < corners; first.x += NOISE_STRIP) {
        const Strip ground = relief_heights(&island->plan, cell_corner(first));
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
        const Vec2 point = cell_corner(cell);
        const float wobble =
            1 + 0.25f * island_noise_at(island->plan.seed, NOISE_SHORE, point, 16, 1);
        const float out = vec2_distance(point, centre) / (radius * wobble);
        const float bowl = out < 1 ? POND_DEPTH * (square(out) - 1) : (out - 1) * radius * 0.22f;
        float *height = corner(terrain, cell);
        *height = min_float(*height, mix(bowl, *height, smooth_step(1.1f, POND_BANK, out)));
        if (*height < BEACH_TOP / 2 && out < POND_BANK * 0.7f)
            terrain->biomes[terrain_index(terrain, cell)] = BIOME_POND;
    }
}

static bool is_clear_of(Disc pond, Disc other)
{
    return vec2_distance(pond.centre, other.centre) > pond.radius * POND_BANK + other.radius;
}

// On low ground, well inland, and clear of all that the plan has placed.
static bool suits_pond(const Island *island, Disc pond)
{
    const float highest_middle = 6.5f;
    const float highest_bank = 9;
    const IslandPlan *plan = &island->plan;
    bool suits = terrain_base_height(island->terrain, pond.centre) < highest_middle &&
                 is_clear_of(pond, plan->summit);
    for (int i = 0; i < FAR_REGIONS; i++)
        suits = suits && is_clear_of(pond, plan->regions[i].disc);
    for (int eighth = 0; suits && eighth < DIRECTIONS; eighth++)
        suits = terrain_base_height(island->terrain,
                                    vec2_along(pond.centre, yaw_direction(45 * (float)eighth),
                                               pond.radius * POND_BANK)) < highest_bank;
    for (int i = 0; i < CRAGS; i++)
        suits = suits && is_clear_of(pond, plan->crags[i]);
    return suits && relief_inland(plan, pond.centre).at[0] > pond.radius * 3;
}

// The first is tried for near home. The longer the search, the smaller a pond will do.
static void dig_ponds(const Island *island)
{
    enum { TRIES_PER_POND = 500 };
    const float least_apart = 55;
    const IslandPlan *plan = &island->plan;
    const int wanted = 1 + (int)(square(plan->whole.radius / 256) * 5);
    Random random = random_stream(plan->seed, NOISE_PONDS);
    ARRAY(Vec2) ponds = {0};
    for (int i = 0; i < wanted * TRIES_PER_POND && ponds.count < wanted; i++) {
        const Disc within = ponds.count == 0 && i < TRIES_PER_POND ? plan->home : plan->whole;
        const float x = random_between(&random, -within.radius, within.radius);
        const float z = random_between(&random, -within.radius, within.radius);
        const float largest = mix(16, 9, (float)i / (float)(wanted * TRIES_PER_POND));
        const Disc pond = {vec2_add(within.centre, (Vec2){x, z}),
                           random_between(&random, 9, largest) *
                               min_float(plan->whole.radius / 180, 1)};
        bool suits = suits_pond(island, pond);
        ARRAY_EACH (const Vec2, other, ponds)
            suits = suits && vec2_distance(*other, pond.centre) > least_apart;
        if (suits) {
            dig_pond(island, pond.centre, pond.radius);
            ARRAY_PUSH(ponds, pond.centre);
        }
    }
    ARRAY_FREE(ponds);
}

// What a cell is outside the far regions.
static Biome classify(const Terrain *terrain, Cell cell, float height, float shore, float woods)
{
    if (terrain_flags(terrain, cell) & CELL_STEEP)
        return BIOME_CLIFF;
    if (height < terrain->water_level)
        return BIOME_SEA;
    if (height < BEACH_TOP && shore < 20)
        return BIOME_BEACH;
    if (height > HILL_FOOT + 6 * woods)
        return BIOME_HILLS;
    return woods > -0.03f && height > 2 * BEACH_TOP ? BIOME_FOREST : BIOME_MEADOW;
}

// Only the saltings reach into the sea, and the mire leaves its beach alone.
static bool region_claims(Biome region, Biome was, float height, float shore)
{
    if (region == BIOME_SALTINGS)
        return height > -DEEPEST_REGION;
    return region == BIOME_MIRE ? shore > 12 : was != BIOME_SEA;
}

static void claim_for_regions(const IslandPlan *plan, Vec2 first, const Strip *heights,
                              uint8_t biomes[NOISE_STRIP], int count)
{
    const float heart = 0.35f; // within this share of its radius, every cell is its own
    for (const FarRegion *region = plan->regions; region < plan->regions + FAR_REGIONS; region++) {
        Strip out;
        if (!relief_region_reach(plan, region, first, &out))
            continue;
        const Strip shore = region->biome == BIOME_MIRE ? relief_inland(plan, first) : (Strip){0};
        for (int i = 0; i < count; i++)
            if (out.at[i] < heart ||
                (out.at[i] < 1 &&
                 region_claims(region->biome, (Biome)biomes[i], heights->at[i], shore.at[i])))
                biomes[i] = (uint8_t)region->biome;
    }
}

// Home is mostly open.
static Strip woodedness(const IslandPlan *plan, Vec2 first)
{
    Strip woods = island_noise_strip(plan->seed, NOISE_WOODS, first, 85, 2);
    if (strip_is_within(first, plan->home.centre, plan->home.radius))
        for (int i = 0; i < NOISE_STRIP; i++)
            woods.at[i] -= 0.7f * smooth_step(plan->home.radius, plan->home.radius / 4,
                                              vec2_distance(east_of(first, i), plan->home.centre));
    return woods;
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
    const Strip shore = has_low_land ? relief_inland(&island->plan, point) : (Strip){0};
    const Strip woods = has_land ? woodedness(&island->plan, point) : (Strip){0};
    uint8_t biomes[NOISE_STRIP];
    for (int i = 0; i < count; i++)
        biomes[i] = (uint8_t)classify(terrain, (Cell){first.x + i, first.z}, heights.at[i],
                                      shore.at[i], woods.at[i]);
    claim_for_regions(&island->plan, point, &heights, biomes, count);
    // Ponds and outcrops have already marked their own cells, on a terrain that began as meadow.
    uint8_t *row = &terrain->biomes[terrain_index(terrain, first)];
    for (int i = 0; i < count; i++)
        row[i] = row[i] == BIOME_MEADOW ? biomes[i] : row[i];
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

static bool shape(const Island *island, Meter meter)
{
    Terrain *terrain = island->terrain;
    if (!do_rows(island, raise_row, terrain->depth + 1, meter_part(meter, 0, 0.6f),
                 "Raising the land") ||
        !meter_report(meter, 0.6f, "Filling the ponds"))
        return false;
    outcrops_raise(terrain, &island->plan);
    soften(terrain);
    dig_ponds(island);
    return do_rows(island, classify_row, terrain->depth, meter_part(meter, 0.7f, 1),
                   "Sowing the meadows");
}

Terrain *island_generate(IslandDesc desc)
{
    Island island = {.plan = island_plan(desc.seed, desc.size),
                     .terrain = terrain_new(desc.size, desc.size),
                     .workers = workers_new()};
    island.threads = desc.threads > 0 ? desc.threads : workers_processor_count(island.workers);
    island.terrain->water_level = 0;
    const bool finished = shape(&island, desc.meter);
    workers_free(island.workers);
    if (finished)
        return island.terrain;
    terrain_free(island.terrain);
    return NULL;
}
