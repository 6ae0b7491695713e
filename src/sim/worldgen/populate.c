#include "sim/worldgen/populate.h"

#include "sim/change/life.h"
#include "sim/change/relocate.h"
#include "sim/change/spawn.h"
#include "sim/query/anatomy.h"
#include "sim/query/breeding.h"
#include "sim/query/minds.h"
#include "sim/query/placement.h"
#include "sim/query/rooms.h"
#include "sim/worldgen/landmarks.h"
#include "sim/worldgen/planting.h"

#define LAIR_RADIUS 5.5f
#define STEEPEST_DEN 0.25f // rise over run

enum { MORNING = 8 * HOUR };

void populate_map(World *world)
{
    const Terrain *terrain = world->terrain;
    const Cell middle = {terrain->width / 2, terrain->depth / 2};
    const Vec2 centre = terrain_centre(terrain);
    const Area all = terrain_area(terrain);
    Cell best = middle;
    float nearest = terrain_flags(terrain, middle) ? INFINITY : 0;
    AREA_EACH (cell, all)
        if (!terrain_flags(terrain, cell) && vec2_distance(cell_centre(cell), centre) < nearest) {
            nearest = vec2_distance(cell_centre(cell), centre);
            best = cell;
        }
    spawn_entity(world, world->config->player, cell_centre(best), 0);
}

// The first kind in the files that has the role and the tag, or NO_SECTION.
static KindId first_kind(const Config *config, uint32_t roles, Tag tag)
{
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, roles) && config_kind(config, id)->tag == tag &&
            (config_kind(config, id)->island.population > 0 ||
             config_kind(config, id)->island.density > 0))
            return id;
    return NO_SECTION;
}

static float any_yaw(World *world)
{
    return random_between(&world->random, 0, 360);
}

// A horseshoe of boulders, open the way that the golem faces.
static void build_lair(World *world, Vec2 centre, float yaw)
{
    static const float bearings[] = {75, 128, 180, 232, 285};
    const KindId rock = first_kind(world->config, FOR_PROPS, TAG_ROCK);
    for (int i = 0; i < COUNT_OF(bearings); i++)
        planting_place(world, rock,
                       vec2_along(centre, yaw_direction(yaw + bearings[i]), LAIR_RADIUS),
                       any_yaw(world));
}

// True if it could walk about there, and is not shut in on a ledge or between trunks.
static bool has_elbow_room(const World *world, const Kind *kind, Vec2 point)
{
    const float room = kind->island.has_lair ? LAIR_RADIUS - 2 : 1.5f;
    return collide_fits(world->terrain, creature_footprint(kind->radius + room, kind->gait.swims),
                        point);
}

// One that never leaves the water begins in deep water, within a cast of the shore.
static bool suits_swimmer(const Terrain *terrain, Vec2 point)
{
    const float cast = 9;
    bool has_shore = false;
    for (int eighth = 0; eighth < DIRECTIONS; eighth++) {
        const Vec2 direction = yaw_direction(45 * (float)eighth);
        if (!(terrain_flags(terrain, cell_at(vec2_along(point, direction, 2))) & CELL_DEEP))
            return false;
        has_shore |= !(terrain_flags(terrain, cell_at(vec2_along(point, direction, cast))) &
                       (CELL_DEEP | CELL_OUTSIDE));
    }
    return has_shore;
}

static bool is_in_view(const World *world, Entity who, vec3s point)
{
    const Body *body = GET(world, Body, who);
    return vec2_dot(vec2_sub(flat(point), flat(body->position)), yaw_direction(body->yaw)) >= 0 &&
           ray_is_clear(world->terrain, eye_of(world, who), point);
}

static bool suits_group(World *world, const Kind *kind, Vec2 point, bool hidden)
{
    enum { LIKELIEST = 4 };
    const float least = config_world(world->config)->wildlife_distance;
    const float distance =
        kind_can(kind, TRAIT_FIGHTS) ? 2 * least + kind->life.roam_range / 2 : least;
    const float furthest_asked = (float)world->terrain->width * 0.35f; // on a small island
    if (habitat_weight(world->terrain, kind, point) <= random_below(&world->random, LIKELIEST) ||
        (kind_can(kind, TRAIT_SWIMS) && !suits_swimmer(world->terrain, point)) ||
        (!name_equal(kind->life.den, "none") &&
         vec2_length(terrain_slope(world->terrain, point)) > STEEPEST_DEN) ||
        !has_elbow_room(world, kind, point) || landmarks_keep_clear(world, point))
        return false;
    const vec3s top =
        at_height(point, resting_height(world->terrain, kind, point) + kind->height + 1);
    PLAYERS_EACH (who, world)
        if (vec2_distance(point, flat(position_of(world, who))) <
                min_float(distance, furthest_asked) ||
            (hidden && is_in_view(world, who, top)))
            return false;
    return !hidden || !is_enclosed(world, point, kind->gait.swims); // a new island has no pens
}

// They are the newest creatures. They share a den, and the last of three or more may be young.
static void make_herd(World *world, int count, Vec2 site, bool has_den)
{
    const Entity first = creature_in_row(world, creature_count(world) - count);
    const KindId den = config_find_kind(world->config, kind_of(world, first)->life.den, FOR_PROPS);
    if (!HAS(world, Life, first) || kind_can(kind_of(world, first), TRAIT_PACES))
        return;
    for (int i = 0; i < count; i++) {
        const Entity member = creature_in_row(world, creature_count(world) - count + i);
        GET(world, Home, member)->position = GET(world, Home, first)->position;
        const bool is_child = i >= 2 && i == count - 1 && member.id % 2;
        life_endow(world, member, is_child ? first : NOBODY);
    }
    if (has_den)
        planting_place(world, den, site, (float)(first.id % 360));
}

int populate_group(World *world, KindId id, int most, bool hidden)
{
    enum { SITE_TRIES = 600, TRIES_PER_MEMBER = 4 };
    const Kind *kind = config_kind(world->config, id);
    const Vec2 centre = terrain_centre(world->terrain);
    for (int i = 0; i < SITE_TRIES; i++) {
        const Vec2 site = placement_random(world->terrain, &world->random, centre, centre.x);
        if (!suits_group(world, kind, site, hidden))
            continue;
        const float yaw = any_yaw(world);
        const int wanted = min_int(kind->island.group_size, most);
        int count = planting_place(world, id, site, yaw);
        if (count && kind->island.has_lair)
            build_lair(world, site, yaw);
        for (int tries = wanted * TRIES_PER_MEMBER; count < wanted && tries > 0; tries--) {
            const Vec2 near =
                placement_random(world->terrain, &world->random, site, 2 + sqrtf((float)wanted));
            const Vec2 reached =
                collide_slide(world->terrain, kind_footprint(kind), site, vec2_sub(near, site));
            if (!kind_can(kind, TRAIT_SWIMS) ||
                terrain_flags(world->terrain, cell_at(reached)) & CELL_DEEP)
                count += planting_place(world, id, reached, any_yaw(world));
        }
        if (count > 0)
            make_herd(world, count, site, !hidden);
        return count;
    }
    return 0;
}

static Vec2 point_in_view(const StartSite *site, float bearing, float distance)
{
    return vec2_along(site->place, yaw_direction(site->yaw + bearing), distance);
}

// Nearer and nearer, until it can be seen over the lie of the land.
static void place_in_view(World *world, const StartSite *site, KindId id, float bearing,
                          float distance, float yaw)
{
    const float nearest = 4;
    for (int step = 0; (float)step <= distance - nearest; step++) {
        const Vec2 point = point_in_view(site, bearing, distance - (float)step);
        if (ray_is_clear(world->terrain, eye_of(world, player_numbered(world, FIRST_PLAYER)),
                         at_height(point, terrain_height(world->terrain, point) + 0.4f)) &&
            planting_place(world, id, point, yaw))
            return;
    }
}

// One of each of the first things to try, all in the first view.
static void set_the_scene(World *world, const StartSite *site)
{
    const Config *config = world->config;
    place_in_view(world, site, first_kind(config, FOR_PROPS, TAG_ROCK), -24, 8.5f, any_yaw(world));
    place_in_view(world, site, first_kind(config, FOR_PROPS, TAG_TWIG), 14, 5.5f, any_yaw(world));
    place_in_view(world, site, first_kind(config, FOR_CREATURES, TAG_WEAK_ANIMAL), 3, 9,
                  site->yaw + 120);
    place_in_view(world, site, first_kind(config, FOR_CREATURES, TAG_WEAK_ANIMAL), 23, 13,
                  site->yaw - 100);
    const float facing = yaw_of(vec2_sub(site->place, site->lair));
    if (planting_place(world, first_kind(config, FOR_CREATURES, TAG_GOLEM), site->lair, facing))
        build_lair(world, site->lair, facing);
}

// Like the rest that take a meter, it is false if it is cancelled.
static bool populate_species(World *world, bool with_lairs, Meter meter)
{
    enum { GROUPS_PER_REPORT = 256 };
    const char *doing = with_lairs ? "Building the lairs" : "Waking the animals";
    const int kinds = world->config->sections.count;
    for (KindId id = 0; id < kinds; id++) {
        if (!config_is_concrete(world->config, id, FOR_CREATURES) ||
            config_kind(world->config, id)->island.has_lair != with_lairs)
            continue;
        int missing = species_quota(world, config_kind(world->config, id));
        for (int row = 0; row < ROW_COUNT(world, Body); row++)
            missing -=
                ROW(world, Body, row)->kind == id && !HAS(world, Feature, OWNER(world, Body, row));
        for (int tries = 0, most = missing; missing > 0 && tries < most; tries++) {
            if (tries % GROUPS_PER_REPORT == 0 &&
                !meter_report(meter, (float)id / (float)kinds, doing))
                return false;
            missing -= populate_group(world, id, missing, false);
        }
    }
    return true;
}

bool populate_island(World *world, Meter meter)
{
    if (!meter_report(meter, 0, "Finding a place to start"))
        return false;
    const IslandPlan plan = island_plan(world->seed, world->terrain->width);
    const StartSite site = start_site_choose(world->nav, &plan, &world->random);
    spawn_entity(world, world->config->player, site.place, site.yaw);
    world->time.clock = MORNING;
    set_the_scene(world, &site);
    if (!meter_report(meter, 0.2f, "Laying the ruins"))
        return false;
    landmarks_place(world);
    if (!populate_species(world, true, meter_part(meter, 0.3f, 0.35f)) ||
        !planting_cover_island(world, &plan, &site, meter_part(meter, 0.35f, 0.8f)) ||
        !populate_species(world, false, meter_part(meter, 0.8f, 1)))
        return false;
    relocate_the_trapped(world, terrain_area(world->terrain));
    return true;
}
