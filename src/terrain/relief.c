#include "terrain/relief.h"

#include "core/simd.h"

#define TERRACE_HEIGHT 8.0f
#define PUDDLE_BED (-0.19f) // shallow enough to wade
#define EVEN_RIDGE 0.6f     // what stands for the ridges where the slope has to be smooth
#define PEAK_REACH 0.47f    // as a share of the island's radius

// Near a point, keeps the coast's distance from the island's middle between two shares of its
// radius.
static inline void bound_coast(const IslandPlan *plan, Vec2 first, const Strip *bays, Vec2 point,
                               float least, float most, Strip *coast)
{
    const float reach = plan->whole.radius * 0.46f;
    if (!strip_is_within(first, point, reach))
        return;
    for (int i = 0; i < NOISE_STRIP; i++) {
        const float ragged = 0.07f * bays->at[i];
        coast->at[i] = mix(coast->at[i], clamp(coast->at[i], least + ragged, most + ragged),
                           smooth_step(reach, reach / 2, vec2_distance(east_of(first, i), point)));
    }
}

VECTORISED Strip relief_inland(const IslandPlan *plan, Vec2 first)
{
    static const struct {
        float least, most;
    } bounds[BIOME_COUNT] = {
        [BIOME_MIRE] = {0.84f, 1}, [BIOME_SALTINGS] = {0.76f, 0.77f}, [BIOME_ASHLAND] = {0.88f, 1}};
    const Strip bays =
        island_noise_strip(plan->seed, NOISE_COAST, first, plan->whole.radius * 0.6f, 4);
    Strip coast;
    for (int i = 0; i < NOISE_STRIP; i++)
        coast.at[i] = 0.8f + 0.2f * bays.at[i];
    bound_coast(plan, first, &bays, plan->home.centre, 0.78f, 1, &coast);
    for (const FarRegion *region = plan->regions; region < plan->regions + FAR_REGIONS; region++)
        bound_coast(plan, first, &bays, region->disc.centre, bounds[region->biome].least,
                    bounds[region->biome].most, &coast);
    for (int i = 0; i < ISLETS; i++)
        bound_coast(plan, first, &bays, plan->islets[i].centre, 0, 0.72f, &coast);
    Strip shore;
    for (int i = 0; i < NOISE_STRIP; i++)
        shore.at[i] = plan->whole.radius * min_float(coast.at[i], 0.94f) -
                      vec2_distance(east_of(first, i), plan->whole.centre);
    return shore;
}

// Turns a steady slope into shelves with sheer steps between.
static inline float terraced(float height)
{
    const float level = floorf(height / TERRACE_HEIGHT);
    const float within = height / TERRACE_HEIGHT - level;
    return (level + 0.2f * within + 0.8f * smooth_step(0.3f, 0.7f, within)) * TERRACE_HEIGHT;
}

// Brings values to 0 in a disc, and nearer to it for as far again.
static inline void fade_near(Disc disc, Vec2 first, Strip *values)
{
    if (!strip_is_within(first, disc.centre, 2 * disc.radius))
        return;
    for (int i = 0; i < NOISE_STRIP; i++)
        values->at[i] *= smooth_step(0.8f * disc.radius, 2 * disc.radius,
                                     vec2_distance(east_of(first, i), disc.centre));
}

// The same along the way from the summit to a point.
static inline void fade_on_ramp(const IslandPlan *plan, Vec2 foot, Vec2 first, Strip *values)
{
    const float half_width = max_float(8 * plan->scale, 4);
    const Vec2 top = plan->summit.centre;
    const Vec2 way = vec2_unit(vec2_sub(foot, top));
    const float length = vec2_distance(foot, top);
    for (int i = 0; i < NOISE_STRIP; i++) {
        const Vec2 point = east_of(first, i);
        const float along = clamp(vec2_dot(vec2_sub(point, top), way), 0, length);
        values->at[i] *= smooth_step(half_width, 2.4f * half_width,
                                     vec2_distance(point, vec2_along(top, way, along)));
    }
}

// From 1 where the hills may be as rough as they like to 0 where they must be walked over.
static inline Strip roughness(const IslandPlan *plan, Vec2 first)
{
    Strip rough = strip_of(1);
    fade_near((Disc){plan->summit.centre, 1.2f * plan->summit.radius}, first, &rough);
    fade_on_ramp(plan, plan->home.centre, first, &rough);
    for (int i = 0; i < FAR_REGIONS; i++)
        fade_on_ramp(plan, plan->regions[i].disc.centre, first, &rough);
    return rough;
}

// From 1 at the rim of the summit to 0. Heights go by its square, as a slope that is hollow can all
// be seen from the top.
static inline float peak_at(const IslandPlan *plan, float from_summit)
{
    return 1 - clamp((from_summit - plan->summit.radius) / (plan->whole.radius * PEAK_REACH), 0, 1);
}

static inline float upland_share(float noise, float peak)
{
    return mix(smooth_step(0.15f, 0.8f, noise + 0.3f * peak), 1, square(peak));
}

static inline float hill_height(const IslandPlan *plan, float upland, float ridge, float peak)
{
    // A small island has no room for slopes.
    const float lowering = min_float(0.7f + 0.4f * plan->scale, 1);
    return lowering * plan->scale * (upland * (5 + 13 * ridge) + 22 * square(peak));
}

static inline Strip hill_heights(const IslandPlan *plan, Vec2 first)
{
    Strip upland = island_noise_strip(plan->seed, NOISE_UPLAND, first, 150, 2);
    fade_near((Disc){plan->summit.centre, plan->whole.radius * 0.18f}, first, &upland);
    fade_near(plan->home, first, &upland);
    for (int i = 0; i < FAR_REGIONS; i++)
        fade_near(plan->regions[i].disc, first, &upland);
    Strip peak;
    for (int i = 0; i < NOISE_STRIP; i++) {
        peak.at[i] = peak_at(plan, vec2_distance(east_of(first, i), plan->summit.centre));
        upland.at[i] = upland_share(upland.at[i], peak.at[i]);
    }
    Strip hills = {0};
    if (!strip_reaches(&upland, FLT_TRUE_MIN))
        return hills;
    const Strip ridges = island_noise_strip(plan->seed, NOISE_RIDGES, first, 75, 3);
    const Strip crags = island_noise_strip(plan->seed, NOISE_CRAGS, first, 55, 1);
    const Strip rough = roughness(plan, first);
    for (int i = 0; i < NOISE_STRIP; i++) {
        // Near the top they are only gullies, so that nothing overlooks it.
        const float crest = 1 - fabsf(ridges.at[i]) - (1 - EVEN_RIDGE) * peak.at[i];
        const float ridge = mix(EVEN_RIDGE, crest, rough.at[i]);
        const float height = hill_height(plan, upland.at[i], ridge, peak.at[i]);
        const float craggy =
            mix(height, terraced(height), rough.at[i] * smooth_step(-0.1f, 0.1f, crags.at[i]));
        hills.at[i] = upland.at[i] == 0 ? 0 : craggy;
    }
    return hills;
}

static inline float sea_floor_height(float shore)
{
    const float deepest = -9;
    return max_float(deepest, shore * 0.09f - square(shore) * 0.003f);
}

static inline float land_height(float shore, float roll, float hill)
{
    const float beach = 1.5f * min_float(shore / 15, 1);
    return beach + max_float(2.6f + 2.4f * roll, 0.2f) * smooth_step(10, 45, shore) +
           hill * smooth_step(2, 30, shore);
}

// It is a little domed, so that its middle is the highest ground and the view is over its rim.
static inline void level_summit(const IslandPlan *plan, Vec2 first, const Strip *shore,
                                Strip *ground)
{
    const Disc summit = plan->summit;
    const float reach = 1.3f * summit.radius;
    if (!strip_is_within(first, summit.centre, reach))
        return;
    const float hill = hill_height(plan, 1, EVEN_RIDGE, 1);
    for (int i = 0; i < NOISE_STRIP; i++) {
        const float out = vec2_distance(east_of(first, i), summit.centre);
        const float level =
            land_height(shore->at[i], 0, hill) + 0.05f * (0.6f * summit.radius - out);
        ground->at[i] = mix(ground->at[i], level, smooth_step(reach, 0.85f * summit.radius, out));
    }
}

VECTORISED bool relief_region_reach(const IslandPlan *plan, const FarRegion *region, Vec2 first,
                                    Strip *out)
{
    const Disc disc = region->disc;
    if (!strip_is_within(first, disc.centre, 1.8f * disc.radius))
        return false;
    const Strip border =
        island_noise_strip(plan->seed, NOISE_BORDERS, first, disc.radius * 0.75f, 4);
    for (int i = 0; i < NOISE_STRIP; i++)
        out->at[i] = vec2_distance(east_of(first, i), disc.centre) /
                     (disc.radius * (1 + 0.27f * clamp(border.at[i], -1, 1)));
    return true;
}

// What a region's ground is made from, at one point.
typedef struct Sample {
    float shore;
    float out;    // from 0 at the region's middle to 1 at its edge
    float fine;   // noise, a few steps across
    float coarse; // and a stone's throw
    float rough;  // 0 on the way in from the summit, which must stay open
} Sample;

// Hummocks among puddles, and away from the middle a few pools that cannot be waded.
static inline float mire_height(Sample at)
{
    const float wetness = at.fine + 0.5f * at.coarse;
    const float hummock =
        mix(PUDDLE_BED, 0.3f, smooth_step(-0.2f, 0, wetness)) + 1.1f * positive_part(wetness);
    return hummock -
           smooth_step(-0.42f, -0.7f, at.coarse) * smooth_step(0.4f, 0.55f, at.out) * at.rough;
}

// A crust with pans of brine in it, which breaks up into bars and then sinks under the sea.
static inline float saltings_height(Sample at)
{
    const float dryness = at.coarse + 0.25f * at.fine - 0.6f * smooth_step(26, 2, at.shore) +
                          smooth_step(0.5f, 0.25f, at.out);
    return mix(PUDDLE_BED, 0.36f, smooth_step(-0.26f, -0.1f, dryness)) +
           0.3f * smooth_step(0.25f, 0.32f, dryness) - 1.1f * smooth_step(-12, -30, at.shore);
}

// Sharp ridges round a basin.
static inline float ashland_height(Sample at, float scale)
{
    const float ridge = square(1 - min_float(fabsf(at.coarse), 1));
    const float ridges =
        (3.6f * ridge + 0.7f * at.fine) * smooth_step(0.3f, 0.6f, at.out) * at.rough;
    const float plain = 1.5f + 5 * min_float(scale, 1);
    return (plain + ridges * clamp(scale, 0.4f, 1)) * smooth_step(0, 26, at.shore) +
           min_float(at.shore * 0.09f, 0.6f);
}

static inline void shape_region(const IslandPlan *plan, const FarRegion *region, Vec2 first,
                                const Strip *shore, Strip *ground)
{
    Strip out;
    if (!relief_region_reach(plan, region, first, &out))
        return;
    const Strip fine = island_noise_strip(plan->seed, NOISE_HUMMOCKS, first, 10, 2);
    const Strip coarse = island_noise_strip(plan->seed, NOISE_POOLS, first, 27, 1);
    Strip rough = strip_of(1);
    fade_on_ramp(plan, region->disc.centre, first, &rough);
    Strip own;
    Strip share; // how much of the region's own ground is kept, for its nearness to the sea
    for (int i = 0; i < NOISE_STRIP; i++) {
        const Sample at = {shore->at[i], out.at[i], fine.at[i], coarse.at[i], rough.at[i]};
        if (region->biome == BIOME_MIRE) {
            own.at[i] = mire_height(at);
            share.at[i] = smooth_step(8, 20, at.shore);
        } else if (region->biome == BIOME_SALTINGS) {
            own.at[i] = saltings_height(at);
            share.at[i] = smooth_step(-0.2f, -0.12f, at.shore / plan->whole.radius);
        } else {
            own.at[i] = ashland_height(at, plan->scale);
            share.at[i] = smooth_step(-4, 2, at.shore);
        }
    }
    for (int i = 0; i < NOISE_STRIP; i++) {
        // The further the ground has to fall, the further in it goes on falling, or there would be
        // a cliff.
        const float drop = positive_part(ground->at[i] - own.at[i]) / region->disc.radius;
        const float inner = max_float(0.85f - 1.6f * drop, 0.3f);
        ground->at[i] =
            mix(ground->at[i], own.at[i], share.at[i] * smooth_step(1.3f, inner, out.at[i]));
    }
}

VECTORISED Strip relief_heights(const IslandPlan *plan, Vec2 first)
{
    const Strip shore = relief_inland(plan, first);
    const bool has_land = strip_reaches(&shore, 0);
    const Strip roll =
        has_land ? island_noise_strip(plan->seed, NOISE_ROLL, first, 60, 3) : (Strip){0};
    const Strip hills = has_land ? hill_heights(plan, first) : (Strip){0};
    Strip ground;
    for (int i = 0; i < NOISE_STRIP; i++) {
        const float land = land_height(shore.at[i], roll.at[i], hills.at[i]);
        ground.at[i] = shore.at[i] < 0 ? sea_floor_height(shore.at[i]) : land;
    }
    for (int i = 0; i < FAR_REGIONS; i++)
        shape_region(plan, &plan->regions[i], first, &shore, &ground);
    level_summit(plan, first, &shore, &ground);
    return ground;
}
