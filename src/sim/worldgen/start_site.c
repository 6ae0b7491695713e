#include "sim/worldgen/start_site.h"

#include "sim/query/placement.h"
#include "terrain/collide.h"
#include "terrain/ray.h"

#define EYE_HEIGHT 1.6f
#define CLEARING_RADIUS 9.0f
#define LAIR_DISTANCE 27.0f
#define LAIR_BEARING (-9.0f)
#define LAIR_ROOM 7.0f

static Vec2 clearing_centre(const StartSite *site)
{
    return vec2_along(site->place, yaw_direction(site->yaw), CLEARING_RADIUS - 2);
}

bool start_site_keeps_clear(const StartSite *site, Vec2 point)
{
    const float avenue = 3;
    const Vec2 way = vec2_unit(vec2_sub(site->lair, site->place));
    const Vec2 on_way = vec2_along(
        site->place, way, clamp(vec2_dot(vec2_sub(point, site->place), way), 0, LAIR_DISTANCE));
    return vec2_distance(point, clearing_centre(site)) < CLEARING_RADIUS ||
           vec2_distance(point, site->lair) < LAIR_ROOM || vec2_distance(point, on_way) < avenue;
}

static vec3s above_surface(const Terrain *terrain, Vec2 point, float height)
{
    return at_height(point,
                     max_float(terrain_base_height(terrain, point), terrain->water_level) + height);
}

// Counts what a fan of looks finds, with less credit for more of the same.
static float score_view(const Terrain *terrain, const StartSite *site)
{
    static const float worth[BIOME_COUNT] = {
        [BIOME_SEA] = 2,    [BIOME_BEACH] = 0.5f, [BIOME_MEADOW] = 0.5f,
        [BIOME_FOREST] = 1, [BIOME_HILLS] = 1.5f, [BIOME_CLIFF] = 1,
        [BIOME_POND] = 3,   [BIOME_MIRE] = 1,     [BIOME_ASHLAND] = 1};
    static const float distances[] = {22, 32, 45, 60, 80, 110, 150};
    const vec3s eye = above_surface(terrain, site->place, EYE_HEIGHT);
    float seen[BIOME_COUNT] = {0};
    for (int bearing = -42; bearing <= 42; bearing += 14)
        for (int i = 0; i < COUNT_OF(distances); i++) {
            const Vec2 point =
                vec2_along(site->place, yaw_direction(site->yaw + (float)bearing), distances[i]);
            const Biome biome = terrain_biome(terrain, cell_at(point));
            seen[biome] +=
                ray_is_clear(terrain, eye, above_surface(terrain, point, 0.3f)) ? 1.0f : 0.0f;
            if (biome == BIOME_FOREST)
                break; // trees will hide the rest
        }
    float score = 0;
    for (int biome = 0; biome < BIOME_COUNT; biome++)
        score += worth[biome] * sqrtf(seen[biome]);
    return score;
}

// Each need that is met outweighs any view, so that an odd island still gives its best.
static float score_site(const Terrain *terrain, const NavMap *map, const StartSite *site)
{
    const float need = 100;
    const vec3s eye = above_surface(terrain, site->place, EYE_HEIGHT);
    const Vec2 middle = clearing_centre(site);
    const Vec2 far_side =
        vec2_along(site->place, yaw_direction(site->yaw), 2 * CLEARING_RADIUS - 4);
    const bool needs[] = {
        collide_fits(terrain, creature_footprint(CLEARING_RADIUS, false), middle),
        collide_fits(terrain, creature_footprint(LAIR_ROOM, false), site->lair) &&
            grid_line_is_open(&map->grid, 0.5f, site->place, site->lair),
        ray_is_clear(terrain, eye, above_surface(terrain, far_side, 0.2f)) &&
            fabsf(terrain_base_height(terrain, far_side) + EYE_HEIGHT - eye.y) < 1.5f,
        terrain_biome(terrain, cell_at(site->place)) == BIOME_MEADOW &&
            terrain_biome(terrain, cell_at(far_side)) == BIOME_MEADOW,
        ray_is_clear(terrain, eye, above_surface(terrain, site->lair, 0.5f)) &&
            terrain_base_height(terrain, site->lair) > terrain->water_level + 1,
    };
    int met = 0;
    while (met < COUNT_OF(needs) && needs[met])
        met++;
    return need * (float)met + (met == COUNT_OF(needs) ? score_view(terrain, site) : 0);
}

// Outside every far region, and with each clearly further off than the last.
static bool has_regions_in_order(const IslandPlan *plan, Vec2 place)
{
    float least = 1.6f * plan->regions[0].disc.radius;
    for (int i = 0; i < FAR_REGIONS; i++) {
        const float distance = vec2_distance(place, plan->regions[i].disc.centre);
        if (distance < least)
            return false;
        least = distance + 0.1f * plan->whole.radius;
    }
    return true;
}

StartSite start_site_choose(Nav *nav, const IslandPlan *plan, Random *random)
{
    enum { CANDIDATES = 1500 };
    const Terrain *terrain = nav->terrain;
    const NavMap *map = nav_map(nav, (BodyClass){.span = 1});
    const Region mainland = nav_region(map, cell_at(plan->summit.centre));
    StartSite best = {.place = plan->summit.centre, .lair = plan->home.centre};
    float best_score = -1;
    for (int i = 0; i < CANDIDATES; i++) {
        StartSite site = {.place = cell_centre(cell_at(placement_random(
                              terrain, random, plan->home.centre, plan->home.radius)))};
        site.yaw = (float)random_below(random, 360);
        site.lair = vec2_along(site.place, yaw_direction(site.yaw + LAIR_BEARING), LAIR_DISTANCE);
        const float score = nav_region(map, cell_at(site.place)) == mainland &&
                                    has_regions_in_order(plan, site.place)
                                ? score_site(terrain, map, &site)
                                : -1;
        if (score > best_score) {
            best_score = score;
            best = site;
        }
    }
    return best;
}
