#include "terrain/island_plan.h"

#include "core/memory.h"
#include "terrain/strip.h"

// A place as seen from the island's middle: degrees round from home, and a share of its radius.
typedef struct Polar {
    float bearing, out;
} Polar;

typedef struct Compass {
    Disc whole;
    float home_bearing;
    float hand; // 1 or -1, which mirrors the island
    Random random;
} Compass;

static Vec2 roughly(Compass *compass, Polar place)
{
    const float bearing = place.bearing + random_between(&compass->random, -8, 8);
    const float out = place.out + random_between(&compass->random, -0.015f, 0.015f);
    return vec2_along(compass->whole.centre,
                      yaw_direction(compass->home_bearing + compass->hand * bearing),
                      compass->whole.radius * out);
}

static FarRegion lay_region(Compass *compass, Biome biome, Polar place)
{
    const float smallest = 17;
    const float share = random_between(&compass->random, 0.22f, 0.245f);
    const Disc disc = {roughly(compass, place), max_float(compass->whole.radius * share, smallest)};
    const float seaward = yaw_of(vec2_sub(disc.centre, compass->whole.centre));
    const float side = random_below(&compass->random, 2) ? 1 : -1;
    const float aside = side * random_between(&compass->random, 45, 65);
    return (FarRegion){biome, disc,
                       vec2_along(disc.centre, yaw_direction(seaward + aside), disc.radius * 0.8f)};
}

IslandPlan island_plan(uint64_t seed, int size)
{
    static const Polar crags[CRAGS] = {{-50, 0.52f}, {114, 0.52f}, {-142, 0.6f}, {24, 0.7f}};
    static const Polar islets[ISLETS] = {{-30, 0.895f}, {112, 0.895f}};
    const float radius = (float)size / 2;
    Compass compass = {{{radius, radius}, radius}, .random = random_stream(seed, NOISE_LAYOUT)};
    compass.home_bearing = random_between(&compass.random, 0, 360);
    compass.hand = random_below(&compass.random, 2) ? 1 : -1;
    IslandPlan plan = {.seed = seed, .whole = compass.whole, .scale = min_float(radius / 256, 2)};
    plan.home = (Disc){roughly(&compass, (Polar){0, 0.53f}), radius * 0.2f};
    plan.summit = (Disc){roughly(&compass, (Polar){-110, 0.05f}), max_float(20 * plan.scale, 9)};
    plan.regions[0] = lay_region(&compass, BIOME_MIRE, (Polar){64, 0.56f});
    plan.regions[1] = lay_region(&compass, BIOME_SALTINGS, (Polar){-96, 0.63f});
    plan.regions[2] = lay_region(&compass, BIOME_ASHLAND, (Polar){167, 0.6f});
    const float small = clamp(plan.scale, 0.35f, 1);
    for (int i = 0; i < CRAGS; i++) {
        // A small island has no room for them but on its shore.
        const float out = mix(0.8f, crags[i].out, smooth_step(0.3f, 0.6f, plan.scale));
        plan.crags[i].centre = roughly(&compass, (Polar){crags[i].bearing, out});
        plan.crags[i].radius = small * random_between(&compass.random, 6.5f, 9.5f);
    }
    for (int i = 0; i < ISLETS; i++) {
        plan.islets[i].centre = roughly(&compass, islets[i]);
        plan.islets[i].radius = small * random_between(&compass.random, 8, 10);
    }
    return plan;
}

const FarRegion *island_region(const IslandPlan *plan, Biome biome)
{
    for (int i = 0; i < COUNT_OF(plan->regions); i++)
        if (plan->regions[i].biome == biome)
            return &plan->regions[i];
    return NULL;
}
