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

static bool is_mainland(const SiteSurvey *survey, Vec2 point)
{
    return nav_region(survey->map, grid_cell_at(&survey->map->grid, point)) == survey->mainland;
}

void sites_reserve(SiteSurvey *survey, Disc disc)
{
    ARRAY_EACH (SiteCandidate, candidate, survey->candidates)
        candidate->clearance = min_float(
            candidate->clearance, vec2_distance(candidate->point, disc.centre) - disc.radius);
}

void sites_take(SiteSurvey *survey, Disc disc)
{
    sites_reserve(survey, disc);
    ARRAY_EACH (SiteCandidate, candidate, survey->candidates)
        candidate->gap = min_float(candidate->gap, vec2_distance(candidate->point, disc.centre));
}

static void add_candidate(SiteSurvey *survey, Cell cell)
{
    const Vec2 point = cell_centre(cell);
    const float inside =
        min_float(min_float(point.x, point.z),
                  (float)survey->world->terrain->width - max_float(point.x, point.z));
    if (is_mainland(survey, point))
        ARRAY_PUSH(survey->candidates, (SiteCandidate){point, inside - 1, INFINITY});
}

// A grid, and the spots that the island's plan has levelled, which a coarse one would miss.
static void list_candidates(SiteSurvey *survey)
{
    const int size = survey->world->terrain->width;
    const int spacing = max_int(size / MOST_ACROSS, CLOSEST_SPACING);
    const Area squares = {{0, 0}, {size / spacing - 1, size / spacing - 1}};
    add_candidate(survey, cell_at(survey->plan.summit.centre));
    for (int i = 0; i < FAR_REGIONS; i++)
        add_candidate(survey, cell_at(survey->plan.regions[i].disc.centre));
    AREA_EACH (at, squares)
        add_candidate(survey, (Cell){at.x * spacing, at.z * spacing});
}

SiteSurvey sites_survey(World *world)
{
    SiteSurvey survey = {.world = world,
                         .plan = island_plan(world->seed, world->terrain->width),
                         .map = nav_map(world->nav, (BodyClass){.span = 2}),
                         .mainland = NO_REGION,
                         .start = flat(position_of(world, player_numbered(world, FIRST_PLAYER)))};
    Cell start;
    if (nav_start(world->nav, survey.map, survey.start, &start)) {
        survey.mainland = nav_region(survey.map, start);
        list_candidates(&survey);
    }
    sites_take(&survey, (Disc){survey.start, START_CLEARANCE * min_float(survey.plan.scale, 1)});
    for (int row = 0; row < ROW_COUNT(world, Body); row++)
        sites_reserve(&survey, (Disc){flat(ROW(world, Body, row)->position), SCENE_CLEARANCE});
    for (int i = 0; i < CRAGS; i++)
        sites_reserve(&survey,
                      (Disc){survey.plan.crags[i].centre, survey.plan.crags[i].radius + CRAG_FOOT});
    for (int i = 0; i < FAR_REGIONS; i++)
        sites_reserve(&survey, (Disc){survey.plan.regions[i].landmark,
                                      LANDMARK_CLEARANCE * min_float(survey.plan.scale, 1)});
    return survey;
}

void sites_free(SiteSurvey *survey)
{
    ARRAY_FREE(survey->candidates);
}

static const PlaceSettings *settings_of(const SiteSurvey *survey, int section)
{
    return &config_section(survey->world->config, section)->values.place;
}

// Of the sides from which it could be walked into, that which looks most towards the start; or -1.
static int find_entrance(const SiteSurvey *survey, Vec2 centre, float radius, float edge)
{
    int best = -1;
    float most = -INFINITY;
    for (int side = 0; side < SIDES; side++) {
        const float towards = vec2_dot(side_direction(side), vec2_sub(survey->start, centre));
        bool is_open = towards > most;
        for (int out = 1; is_open && out <= (int)SKIRT_WIDTH + 2; out++) {
            const Vec2 point = vec2_along(centre, side_direction(side), radius + (float)out);
            is_open =
                is_mainland(survey, point) &&
                fabsf(terrain_base_height(survey->world->terrain, point) - edge) < HIGHEST_STEP;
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

static float habitat_fault(const Terrain *terrain, const NameList *habitat, Vec2 point)
{
    for (int i = 0; i < habitat->count; i++)
        if (habitat->entries[i].choice == terrain_biome(terrain, cell_at(point)))
            return 30 / (float)max_int(habitat->entries[i].amount, 1);
    return habitat->count > 0 ? WRONG_HABITAT : 0;
}

// All that can be told without looking at the ground.
static float quick_fault(const SiteSurvey *survey, const SiteWish *wish,
                         const SiteCandidate *candidate)
{
    const PlaceSettings *settings = settings_of(survey, wish->section);
    const float lacking = settings->radius + SKIRT_WIDTH - candidate->clearance;
    if (lacking > (wish->is_squeezed ? SKIRT_WIDTH : 0) || candidate->gap < wish->least_gap)
        return INFINITY;
    const FarRegion *region =
        settings->site == SITE_REGION && settings->habitat.count > 0
            ? island_region(&survey->plan, (Biome)settings->habitat.entries[0].choice)
            : NULL;
    const float away = vec2_distance(candidate->point, survey->start);
    const float roomy = max_float(ROOMY_GAP * survey->plan.whole.radius / 256, 2 * wish->least_gap);
    const float fault = 40 * positive_part(lacking) +
                        habitat_fault(survey->world->terrain, &settings->habitat, candidate->point);
    if (region)
        return fault + 6 * vec2_distance(candidate->point, region->disc.centre);
    return fault +
           2 * (positive_part(wish->nearest - away) + positive_part(away - wish->furthest)) +
           90 * positive_part(1 - candidate->gap / roomy);
}

static bool find_on_mainland(const SiteSurvey *survey, const SiteWish *wish, PlaceFrame *frame)
{
    const Terrain *terrain = survey->world->terrain;
    const PlaceSettings *settings = settings_of(survey, wish->section);
    const float rise = place_ground_edge(settings);
    float least = INFINITY;
    ARRAY_EACH (const SiteCandidate, candidate, survey->candidates) {
        float fault = quick_fault(survey, wish, candidate);
        if (fault >= least)
            continue;
        const float base = place_ground_base(terrain, settings, candidate->point);
        fault += scarring(terrain, settings, candidate->point, base + rise, least - fault);
        const int side =
            fault < least ? find_entrance(survey, candidate->point, settings->radius, base + rise)
                          : -1;
        if (side < 0)
            continue;
        least = fault;
        *frame = (PlaceFrame){wish->section, candidate->point, side, base};
    }
    return least < INFINITY;
}

static bool take_disc(const SiteSurvey *survey, int section, Disc disc, PlaceFrame *frame)
{
    const PlaceSettings *settings = settings_of(survey, section);
    const Vec2 centre = cell_centre(cell_at(disc.centre));
    *frame = (PlaceFrame){section, centre, side_faced(yaw_of(vec2_sub(survey->start, centre))),
                          place_ground_base(survey->world->terrain, settings, centre)};
    return disc.radius > settings->radius && !place_near(survey->world, centre, settings->radius);
}

bool sites_find(SiteSurvey *survey, SiteWish wish, PlaceFrame *frame)
{
    switch (settings_of(survey, wish.section)->site) {
    case SITE_CRAG:
        return survey->crags_taken < CRAGS &&
               take_disc(survey, wish.section, survey->plan.crags[survey->crags_taken++], frame);
    case SITE_ISLET:
        return survey->islets_taken < ISLETS &&
               take_disc(survey, wish.section, survey->plan.islets[survey->islets_taken++], frame);
    default:
        return find_on_mainland(survey, &wish, frame);
    }
}
