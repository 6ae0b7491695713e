#include "terrain/outcrops.h"

#include "terrain/strip.h"

typedef struct Outcrop {
    Disc disc;
    float reach; // how far out it shapes the ground, in radii
    float height;
    Biome biome;
    // The new height of ground that is `out` radii from the middle.
    float (*profile)(const struct Outcrop *outcrop, float out, float ground);
} Outcrop;

static float crag_profile(const Outcrop *crag, float out, float ground)
{
    const float cliff_width = 2.6f;
    const float beyond = (out - 1) * crag->disc.radius;
    const float scree = 1.2f * smooth_step(crag->reach, 1, out);
    return mix(ground + scree, crag->height, smooth_step(cliff_width, 0, beyond));
}

static float islet_profile(const Outcrop *islet, float out, float ground)
{
    const float dome = out < 1.2f ? islet->height * (1 - square(out / 1.2f)) : (1.2f - out) * 4;
    return max_float(ground, mix(dome, ground, smooth_step(1.6f, islet->reach, out)));
}

// It steepens to the rim of a crater with a level floor.
static float cone_profile(const Outcrop *cone, float out, float ground)
{
    const float rim = 0.24f;
    const float up = clamp((1 - out) / (1 - rim), 0, 1);
    const float crater = 0.12f * smooth_step(rim, rim / 2, out);
    return ground + cone->height * (up * sqrtf(up) - crater);
}

static void raise_outcrop(Terrain *terrain, uint64_t seed, Outcrop outcrop)
{
    const float most_wobble = 0.22f;
    const Disc disc = outcrop.disc;
    const Area area = area_around(disc.centre, disc.radius * outcrop.reach * (1 + most_wobble));
    AREA_EACH (cell, area) {
        if (!terrain_contains(terrain, cell))
            continue;
        const Vec2 point = cell_corner(cell);
        const float wobble = island_noise_at(seed, NOISE_SHORE, point, 11, 2);
        const float out = vec2_distance(point, disc.centre) /
                          (disc.radius * (1 + most_wobble * clamp(wobble, -1, 1)));
        if (out >= outcrop.reach)
            continue;
        float *height = &terrain->heights[terrain_corner_index(terrain, cell)];
        *height = outcrop.profile(&outcrop, out, *height);
        if (out < 1.15f && *height > terrain->water_level)
            terrain->biomes[terrain_index(terrain, cell)] = (uint8_t)outcrop.biome;
    }
}

static float highest_near(const Terrain *terrain, Disc disc)
{
    float highest = terrain->water_level;
    for (int eighth = 0; eighth < DIRECTIONS; eighth++) {
        const Vec2 point = vec2_along(disc.centre, yaw_direction(45 * (float)eighth), disc.radius);
        highest = max_float(highest, terrain_base_height(terrain, point));
    }
    return highest;
}

// A volcano at the region's landmark, and lesser cones clear of the way in from the summit.
static void raise_cones(Terrain *terrain, const IslandPlan *plan, const FarRegion *region)
{
    static const float bearings[] = {-125, -75, 70, 120};
    const float size = min_float(region->disc.radius, 120);
    Random random = random_stream(plan->seed, NOISE_CONES);
    const float away = yaw_of(vec2_sub(region->disc.centre, plan->summit.centre));
    const Disc volcano = {region->landmark, 0.5f * size};
    raise_outcrop(terrain, plan->seed,
                  (Outcrop){volcano, 1, 0.52f * size, region->biome, cone_profile});
    for (int i = 0; i < COUNT_OF(bearings); i++) {
        const float bearing = away + bearings[i] + random_between(&random, -12, 12);
        const Disc disc = {
            vec2_along(region->disc.centre, yaw_direction(bearing), 0.7f * region->disc.radius),
            size * random_between(&random, 0.13f, 0.19f)};
        if (!disc_contains(volcano, disc.centre))
            raise_outcrop(terrain, plan->seed,
                          (Outcrop){disc, 1, 0.8f * disc.radius, region->biome, cone_profile});
    }
}

void outcrops_raise(Terrain *terrain, const IslandPlan *plan)
{
    raise_cones(terrain, plan, island_region(plan, BIOME_ASHLAND));
    for (const Disc *crag = plan->crags; crag < plan->crags + CRAGS; crag++) {
        const float foot = highest_near(terrain, (Disc){crag->centre, crag->radius + 3});
        raise_outcrop(terrain, plan->seed,
                      (Outcrop){*crag, 1 + 7 / crag->radius, foot + 4 + 0.8f * crag->radius,
                                BIOME_CLIFF, crag_profile});
    }
    for (const Disc *islet = plan->islets; islet < plan->islets + ISLETS; islet++)
        raise_outcrop(terrain, plan->seed,
                      (Outcrop){*islet, 2, 0.2f * islet->radius, BIOME_BEACH, islet_profile});
}
