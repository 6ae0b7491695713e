#include "sim/worldgen/landmarks.h"

#include "sim/change/navigation.h"
#include "sim/change/spawn.h"
#include "sim/query/placement.h"
#include "sim/query/places.h"
#include "sim/worldgen/place_layout.h"
#include "sim/worldgen/place_sites.h"
#include "terrain/collide.h"

#define FORT_RADIUS 18.0f  // round the beacon, kept clear for what a player builds
#define SIEGE_RADIUS 34.0f // and of places, whose walls would be a fort that nothing can break
#define ANY_DISTANCE (2.0f * MAX_WORLD_SIZE)
#define STANDARD_SIZE 512.0f
#define MOST_MULTIPLE 9.0f // of a standard island's places, on a larger one

static const PlaceSettings *settings_if_place(const Config *config, int section)
{
    return config_is_concrete(config, section, 1 << ROLE_PLACE)
               ? &config_section(config, section)->values.place
               : NULL;
}

static float scale_of_island(const World *world)
{
    return (float)world->terrain->width / STANDARD_SIZE;
}

static void raise_beacon(SiteSurvey *survey)
{
    World *world = survey->world;
    const KindId beacon = config_find_purpose(world->config, PURPOSE_BEACON);
    Vec2 best = vec2_add(survey->start, (Vec2){3, 3});
    float least = INFINITY;
    ARRAY_EACH (const SiteCandidate, candidate, survey->candidates) {
        const float distance = vec2_distance(candidate->point, survey->plan.summit.centre);
        if (distance < least &&
            collide_fits(world->terrain, creature_footprint(3, false), candidate->point)) {
            least = distance;
            best = candidate->point;
        }
    }
    if (beacon != NO_SECTION && placement_fits(world, config_kind(world->config, beacon), best))
        world->progress.beacon = spawn_entity(world, beacon, best, 0);
    sites_take(survey, (Disc){best, SIEGE_RADIUS * min_float(scale_of_island(world), 1)});
}

static Entity lay_out(SiteSurvey *survey, const PlaceFrame *frame, KindId keeper)
{
    World *world = survey->world;
    const Entity creature = place_lay_out(world, frame, keeper);
    place_ground_paint(world, frame);
    sites_take(survey,
               (Disc){frame->centre, settings_if_place(world->config, frame->section)->radius + 3});
    return creature;
}

// The ruin that names that keeper, or with `none` the plain one; or NO_SECTION.
static int find_ruin(const Config *config, const char *keeper)
{
    for (int section = config->sections.count - 1; section >= 0; section--) {
        const PlaceSettings *settings = settings_if_place(config, section);
        if (settings && settings->task == TASK_KEEPER && name_equal(settings->keeper, keeper))
            return section;
    }
    return NO_SECTION;
}

// Each is further from the start than the last. Where its own will not fit, it has the plain one.
static void house_keeper(SiteSurvey *survey, KindId keeper, int index)
{
    World *world = survey->world;
    const int own = find_ruin(world->config, config_name(world->config, keeper));
    const int plain = find_ruin(world->config, "none");
    const float distance = (float)world->terrain->width * (0.2f + 0.11f * (float)index);
    const SiteWish wishes[] = {{own, distance, distance, 0, false},
                               {plain, distance, distance, 0, false},
                               {plain, distance, distance, 0, true}};
    PlaceFrame frame;
    for (int i = 0; i < COUNT_OF(wishes); i++)
        if (wishes[i].section != NO_SECTION && sites_find(survey, wishes[i], &frame)) {
            world->ruins[index] = (Ruin){frame.centre, lay_out(survey, &frame, keeper)};
            return;
        }
}

static void house_keepers(SiteSurvey *survey)
{
    const Config *config = survey->world->config;
    for (KindId id = 0; id < config->sections.count; id++) {
        const int index = config_is_concrete(config, id, FOR_CREATURES)
                              ? config_kind(config, id)->island.ruin - 1
                              : -1;
        if (index >= 0 && !survey->world->ruins[index].keeper.id)
            house_keeper(survey, id, index);
    }
}

static bool add_place(SiteSurvey *survey, SiteWish wish)
{
    PlaceFrame frame;
    if (survey->world->places.count == MAX_PLACES || !sites_find(survey, wish, &frame))
        return false;
    lay_out(survey, &frame, NO_SECTION);
    return true;
}

// One of each kind comes before a second of any, so that a small island has all the variety that
// fits. Past those of a standard island, they may be at any distance.
static void add_counted(SiteSurvey *survey)
{
    const Config *config = survey->world->config;
    const float scale = scale_of_island(survey->world);
    const float multiple = clamp(square(scale), 1, MOST_MULTIPLE);
    bool wants_more = true;
    for (int copy = 0; wants_more; copy++) {
        wants_more = false;
        for (int section = 0; section < config->sections.count; section++) {
            const PlaceSettings *settings = settings_if_place(config, section);
            if (!settings || settings->task == TASK_KEEPER ||
                copy >= (int)((float)settings->count * multiple))
                continue;
            wants_more |=
                add_place(survey, (SiteWish){.section = section,
                                             .nearest = settings->nearest * scale,
                                             .furthest = copy == 0 ? settings->furthest * scale
                                                                   : ANY_DISTANCE});
        }
    }
}

// The kinds take turns. On an island too large for its share of places, gaps are wider.
static void fill_gaps(SiteSurvey *survey)
{
    const Config *config = survey->world->config;
    const float stretch = max_float(scale_of_island(survey->world) / sqrtf(MOST_MULTIPLE), 1);
    for (bool has_added = true; has_added;) {
        has_added = false;
        for (int section = 0; section < config->sections.count; section++) {
            const PlaceSettings *settings = settings_if_place(config, section);
            if (settings && settings->widest_gap > 0 && settings->task != TASK_KEEPER)
                has_added |=
                    add_place(survey, (SiteWish){.section = section,
                                                 .furthest = ANY_DISTANCE,
                                                 .least_gap = settings->widest_gap * stretch});
        }
    }
}

// The ground as it is now is the ground that the world was made with, which no snapshot need keep.
static void forget_earthworks(Terrain *terrain)
{
    ARRAY_EACH (const Earthwork, work, terrain->earthworks)
        terrain->is_moved[work->corner.z * (terrain->width + 1) + work->corner.x] = false;
    ARRAY_FREE(terrain->earthworks);
}

void landmarks_place(World *world)
{
    SiteSurvey survey = sites_survey(world);
    raise_beacon(&survey);
    house_keepers(&survey);
    add_counted(&survey);
    fill_gaps(&survey);
    sites_free(&survey);
    forget_earthworks(world->terrain);
    spawn_flush(world);
    navigation_repair(world);
}

// A ruin in a save from before there were places has none.
bool landmarks_keep_clear(const World *world, Vec2 point)
{
    const float old_ruin_radius = 11;
    for (int i = 0; i < RUINS; i++)
        if (vec2_distance(point, world->ruins[i].place) < old_ruin_radius)
            return true;
    return place_near(world, point, 2) ||
           (is_alive(world, world->progress.beacon) &&
            vec2_distance(point, flat(position_of(world, world->progress.beacon))) < FORT_RADIUS);
}
