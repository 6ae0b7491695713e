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
#define MOST_MULTIPLE 9.0f // of a standard island's places, on a larger one

static float scale_of_island(const World *world)
{
    return (float)world->terrain->width / STANDARD_ISLAND_SIZE;
}

static void raise_beacon(SiteFinder *finder)
{
    World *world = finder->world;
    const KindId beacon = config_find_purpose(world->config, PURPOSE_BEACON);
    Vec2 best = vec2_add(finder->start, (Vec2){3, 3});
    float least = INFINITY;
    ARRAY_EACH (const SiteCandidate, candidate, finder->candidates) {
        const float distance = vec2_distance(candidate->point, finder->plan.summit.centre);
        if (distance < least &&
            collide_fits(world->terrain, creature_footprint(3, false), candidate->point)) {
            least = distance;
            best = candidate->point;
        }
    }
    if (beacon != NO_SECTION && placement_fits(world, config_kind(world->config, beacon), best))
        world->progress.beacon = spawn_entity(world, beacon, best, 0);
    sites_take(finder, (Disc){best, SIEGE_RADIUS * min_float(scale_of_island(world), 1)});
}

static Entity lay_out(SiteFinder *finder, const PlaceFrame *frame, KindId keeper)
{
    World *world = finder->world;
    const Entity creature = place_lay_out(world, frame, keeper);
    place_ground_paint(world, frame);
    sites_take(finder,
               (Disc){frame->centre, place_section(world->config, frame->section)->radius + 3});
    return creature;
}

// The ruin that names that keeper, or with `none` the plain one; or NO_SECTION.
static int find_ruin(const Config *config, const char *keeper)
{
    for (int section = config->sections.count - 1; section >= 0; section--) {
        const PlaceSettings *settings = place_section(config, section);
        if (settings && settings->task == TASK_KEEPER && name_equal(settings->keeper, keeper))
            return section;
    }
    return NO_SECTION;
}

// Each is further from the start than the last. Where its own will not fit, it has the plain one.
static void house_keeper(SiteFinder *finder, KindId keeper, int index)
{
    World *world = finder->world;
    const int own = find_ruin(world->config, config_name(world->config, keeper));
    const int plain = find_ruin(world->config, "none");
    const float distance = (float)world->terrain->width * (0.2f + 0.11f * (float)index);
    const SiteWish wishes[] = {
        {.section = own, .nearest = distance, .furthest = distance},
        {.section = plain, .nearest = distance, .furthest = distance},
        {.section = plain, .nearest = distance, .furthest = distance, .is_squeezed = true}};
    PlaceFrame frame;
    for (int i = 0; i < COUNT_OF(wishes); i++)
        if (wishes[i].section != NO_SECTION && sites_find(finder, wishes[i], &frame)) {
            world->ruins[index] = (Ruin){frame.centre, lay_out(finder, &frame, keeper)};
            return;
        }
}

static void house_keepers(SiteFinder *finder)
{
    const Config *config = finder->world->config;
    for (KindId id = 0; id < config->sections.count; id++) {
        const int index = config_is_concrete(config, id, FOR_CREATURES)
                              ? config_kind(config, id)->island.ruin - 1
                              : -1;
        if (index >= 0 && !finder->world->ruins[index].keeper.id)
            house_keeper(finder, id, index);
    }
}

static bool add_place(SiteFinder *finder, SiteWish wish)
{
    PlaceFrame frame;
    if (finder->world->places.count == MAX_PLACES || !sites_find(finder, wish, &frame))
        return false;
    lay_out(finder, &frame, NO_SECTION);
    return true;
}

// One of each kind comes before a second of any, so that a small island has all the variety that
// fits. Past those of a standard island, they may be at any distance.
static void add_counted(SiteFinder *finder)
{
    const Config *config = finder->world->config;
    const float scale = scale_of_island(finder->world);
    const float multiple = clamp(square(scale), 1, MOST_MULTIPLE);
    bool wants_more = true;
    for (int copy = 0; wants_more; copy++) {
        wants_more = false;
        for (int section = 0; section < config->sections.count; section++) {
            const PlaceSettings *settings = place_section(config, section);
            if (!settings || settings->task == TASK_KEEPER ||
                copy >= (int)((float)settings->count * multiple))
                continue;
            wants_more |=
                add_place(finder, (SiteWish){.section = section,
                                             .nearest = settings->nearest * scale,
                                             .furthest = copy == 0 ? settings->furthest * scale
                                                                   : ANY_DISTANCE});
        }
    }
}

// The kinds take turns. On an island too large for its share of places, gaps are wider.
static void fill_gaps(SiteFinder *finder)
{
    const Config *config = finder->world->config;
    const float stretch = max_float(scale_of_island(finder->world) / sqrtf(MOST_MULTIPLE), 1);
    for (bool has_added = true; has_added;) {
        has_added = false;
        for (int section = 0; section < config->sections.count; section++) {
            const PlaceSettings *settings = place_section(config, section);
            if (settings && settings->widest_gap > 0 && settings->task != TASK_KEEPER)
                has_added |=
                    add_place(finder, (SiteWish){.section = section,
                                                 .furthest = ANY_DISTANCE,
                                                 .least_gap = settings->widest_gap * stretch});
        }
    }
}

void landmarks_place(World *world)
{
    SiteFinder finder = sites_begin(world);
    raise_beacon(&finder);
    house_keepers(&finder);
    add_counted(&finder);
    fill_gaps(&finder);
    sites_free(&finder);
    terrain_forget_earthworks(world->terrain); // so that no snapshot need keep them
    spawn_flush(world);
    navigation_repair(world);
}

// A ruin in a save from before there were places has no PlaceState, so ruins are asked apart.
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
