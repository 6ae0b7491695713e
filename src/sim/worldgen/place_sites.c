#include "sim/worldgen/place_sites.h"

#include "sim/query/places.h"

#define START_CLEARANCE 20.0f
#define SCENE_CLEARANCE 2.0f // round each thing that has been set out for the first view
#define CRAG_FOOT 4.0f
#define LANDMARK_CLEARANCE 11.0f
#define ROOMY_GAP 75.0f   // on an island of 512 m; more counts for nothing
#define HIGHEST_STEP 2.8f // from a place's edge to the land, at its entrance
#define WRONG_HABITAT 150.0f

enum { MOST_ACROSS = 128, CLOSEST_SPACING = 3 };

static bool is_mainland(const SiteFinder *finder, Vec2 point)
{
    return nav_region(finder->map, grid_cell_at(&finder->map->grid, point)) == finder->mainland;
}

// Keeps later places off a disc.
static void reserve(SiteFinder *finder, Disc disc)
{
    ARRAY_EACH (SiteCandidate, candidate, finder->candidates)
        candidate->clearance = min_float(
            candidate->clearance, vec2_distance(candidate->point, disc.centre) - disc.radius);
}

void sites_take(SiteFinder *finder, Disc disc)
{
    reserve(finder, disc);
    ARRAY_EACH (SiteCandidate, candidate, finder->candidates)
        candidate->gap = min_float(candidate->gap, vec2_distance(candidate->point, disc.centre));
}

static void add_candidate(SiteFinder *finder, Cell cell)
{
    const Vec2 point = cell_centre(cell);
    const float inside =
        min_float(min_float(point.x, point.z),
                  (float)finder->world->terrain->width - max_float(point.x, point.z));
    if (is_mainland(finder, point))
        ARRAY_PUSH(finder->candidates, (SiteCandidate){point, inside - 1, INFINITY});
}

// A grid, and the spots that the island's plan has levelled, which a coarse one would miss.
static void list_candidates(SiteFinder *finder)
{
    const int size = finder->world->terrain->width;
    const int spacing = max_int(size / MOST_ACROSS, CLOSEST_SPACING);
    const Area squares = {{0, 0}, {size / spacing - 1, size / spacing - 1}};
    add_candidate(finder, cell_at(finder->plan.summit.centre));
    for (int i = 0; i < FAR_REGIONS; i++)
        add_candidate(finder, cell_at(finder->plan.regions[i].disc.centre));
    AREA_EACH (at, squares)
        add_candidate(finder, (Cell){at.x * spacing, at.z * spacing});
}

SiteFinder sites_begin(World *world)
{
    SiteFinder finder = {.world = world,
                         .plan = island_plan(world->seed, world->terrain->width),
                         .map = nav_map(world->nav, (BodyClass){.span = 2}),
                         .mainland = NO_REGION,
                         .start = flat(position_of(world, player_numbered(world, FIRST_PLAYER)))};
    Cell start;
    if (nav_start(world->nav, finder.map, finder.start, &start)) {
        finder.mainland = nav_region(finder.map, start);
        list_candidates(&finder);
    }
    sites_take(&finder, (Disc){finder.start, START_CLEARANCE * min_float(finder.plan.scale, 1)});
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        reserve(&finder, (Disc){flat(ROW(world, Body, row)->position), SCENE_CLEARANCE});
    for (int i = 0; i < CRAGS; i++)
        reserve(&finder,
                (Disc){finder.plan.crags[i].centre, finder.plan.crags[i].radius + CRAG_FOOT});
    for (int i = 0; i < FAR_REGIONS; i++)
        reserve(&finder, (Disc){finder.plan.regions[i].landmark,
                                LANDMARK_CLEARANCE * min_float(finder.plan.scale, 1)});
    return finder;
}

void sites_free(SiteFinder *finder)
{
    ARRAY_FREE(finder->candidates);
}

static const PlaceSettings *settings_of(const SiteFinder *finder, int section)
{
    return &config_section(finder->world->config, section)->values.place;
}

// Of the sides from which it could be walked into, that which looks most towards the start; or -1.
static int find_entrance(const SiteFinder *finder, Vec2 centre, float radius, float edge)
{
    int best = -1;
    float most = -INFINITY;
    for (int side = 0; side < SIDES; side++) {
        const float towards = vec2_dot(side_direction(side), vec2_sub(finder->start, centre));
        bool is_open = towards > most;
        for (int out = 1; is_open && out <= (int)SKIRT_WIDTH + 2; out++) {
            const Vec2 point = vec2_along(centre, side_direction(side), radius + (float)out);
            is_open =
                is_mainland(finder, point) &&
                fabsf(terrain_base_height(finder->world->terrain, point) - edge) < HIGHEST_STEP;
        }
        best = is_open ? side : best;
        most = is_open ? towards : most;
    }
    return best;
}

// How much it would scar the land: by the earth that is moved, the cliffs that are left round its
// skirt, and the water that is filled in. It stops counting at `most`.
static float scarring(const Terrain *terrain, const PlaceSettings *settings, Vec2 centre,
                      float edge, float most)
{
    enum { SAMPLES = 12 };
    float scar = 0;
    for (int i = 0; i < SAMPLES && scar < most; i++) {
        const Vec2 way = yaw_direction((float)i * 360 / SAMPLES);
        const Vec2 inner = vec2_along(centre, way, settings->radius * (i % 2 ? 1 : 0.5f));
        const float beyond = terrain_base_height(
            terrain, vec2_along(centre, way, settings->radius + SKIRT_WIDTH - 1));
        scar += 1.5f * fabsf(terrain_base_height(terrain, inner) - edge) +
                8 * positive_part(fabsf(beyond - edge) - HIGHEST_STEP);
        scar += terrain_flags(terrain, cell_at(inner)) & CELL_DEEP && !settings->waterside ? 6 : 0;
    }
    return scar;
}

static float habitat_penalty(const Terrain *terrain, const NameList *habitat, Vec2 point)
{
    for (int i = 0; i < habitat->count; i++)
        if (habitat->entries[i].choice == terrain_biome(terrain, cell_at(point)))
            return 30 / (float)max_int(habitat->entries[i].amount, 1);
    return habitat->count > 0 ? WRONG_HABITAT : 0;
}

// The best site has the least penalty. This is all of it that can be told without looking at the
// ground.
static float quick_penalty(const SiteFinder *finder, const SiteWish *wish,
                           const SiteCandidate *candidate)
{
    const PlaceSettings *settings = settings_of(finder, wish->section);
    const float lacking = settings->radius + SKIRT_WIDTH - candidate->clearance;
    if (lacking > (wish->is_squeezed ? SKIRT_WIDTH : 0) || candidate->gap < wish->least_gap)
        return INFINITY;
    const FarRegion *region =
        settings->site == SITE_REGION && settings->habitat.count > 0
            ? island_region(&finder->plan, (Biome)settings->habitat.entries[0].choice)
            : NULL;
    const float away = vec2_distance(candidate->point, finder->start);
    const float roomy = max_float(ROOMY_GAP * finder->plan.whole.radius / 256, 2 * wish->least_gap);
    const float penalty =
        40 * positive_part(lacking) +
        habitat_penalty(finder->world->terrain, &settings->habitat, candidate->point);
    if (region)
        return penalty + 6 * vec2_distance(candidate->point, region->disc.centre);
    return penalty +
           2 * (positive_part(wish->nearest - away) + positive_part(away - wish->furthest)) +
           90 * positive_part(1 - candidate->gap / roomy);
}

static bool find_on_mainland(const SiteFinder *finder, const SiteWish *wish, PlaceFrame *frame)
{
    const Terrain *terrain = finder->world->terrain;
    const PlaceSettings *settings = settings_of(finder, wish->section);
    const float rise = place_ground_edge(settings);
    float least = INFINITY;
    ARRAY_EACH (const SiteCandidate, candidate, finder->candidates) {
        float penalty = quick_penalty(finder, wish, candidate);
        if (penalty >= least)
            continue;
        const float base = place_ground_base(terrain, settings, candidate->point);
        penalty += scarring(terrain, settings, candidate->point, base + rise, least - penalty);
        const int side =
            penalty < least ? find_entrance(finder, candidate->point, settings->radius, base + rise)
                            : -1;
        if (side < 0)
            continue;
        least = penalty;
        *frame = (PlaceFrame){wish->section, candidate->point, side, base};
    }
    return least < INFINITY;
}

static bool take_disc(const SiteFinder *finder, int section, Disc disc, PlaceFrame *frame)
{
    const PlaceSettings *settings = settings_of(finder, section);
    const Vec2 centre = cell_centre(cell_at(disc.centre));
    *frame = (PlaceFrame){section, centre, side_faced(yaw_of(vec2_sub(finder->start, centre))),
                          place_ground_base(finder->world->terrain, settings, centre)};
    return disc.radius > settings->radius && !place_near(finder->world, centre, settings->radius);
}

bool sites_find(SiteFinder *finder, SiteWish wish, PlaceFrame *frame)
{
    switch (settings_of(finder, wish.section)->site) {
    case SITE_CRAG:
        return finder->crags_taken < CRAGS &&
               take_disc(finder, wish.section, finder->plan.crags[finder->crags_taken++], frame);
    case SITE_ISLET:
        return finder->islets_taken < ISLETS &&
               take_disc(finder, wish.section, finder->plan.islets[finder->islets_taken++], frame);
    default:
        return find_on_mainland(finder, &wish, frame);
    }
}
