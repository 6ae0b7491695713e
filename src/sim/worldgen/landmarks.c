#include "sim/worldgen/landmarks.h"

#include "sim/change/spawn.h"
#include "sim/query/placement.h"
#include "terrain/collide.h"

#define RUIN_RADIUS 8.0f
#define SUMMIT_RADIUS 9.0f

typedef struct Survey {
    World *world;
    const NavMap *map; // for a body two cells wide, so that the way there is no crack
    Region mainland;
    Vec2 start;
} Survey;

static bool is_open_ground(const Survey *survey, Vec2 point, float room)
{
    return nav_region(survey->map, grid_cell_at(&survey->map->grid, point)) == survey->mainland &&
           collide_fits(survey->world->terrain, creature_footprint(room, false), point);
}

static Vec2 find_summit(const Survey *survey)
{
    const Terrain *terrain = survey->world->terrain;
    const Area all = terrain_area(terrain);
    const float room = 3;
    Vec2 best = vec2_add(survey->start, (Vec2){room, room});
    float highest = -INFINITY;
    AREA_EACH (cell, all) {
        const Vec2 point = cell_centre(cell);
        const float height = terrain_corner(terrain, cell.x, cell.z);
        if (height > highest && vec2_distance(point, survey->start) > 2 * SUMMIT_RADIUS &&
            is_open_ground(survey, point, room)) {
            highest = height;
            best = point;
        }
    }
    return best;
}

// About so far from the start, roomy, dry, and well away from the other landmarks.
static Vec2 find_ruin_site(const Survey *survey, int index)
{
    enum { CANDIDATES = 1200 };
    World *world = survey->world;
    const float size = (float)world->terrain->width;
    const float wanted = size * (0.2f + 0.11f * (float)index);
    Vec2 best = {0, 0};
    float least = INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
        const Vec2 point = cell_centre(cell_at(placement_random(
            world->terrain, &world->random, (Vec2){size / 2, size / 2}, size / 2)));
        float apart = is_alive(world, world->progress.beacon)
                          ? vec2_distance(point, flat(position_of(world, world->progress.beacon)))
                          : size;
        for (int other = 0; other < index; other++)
            apart = min_float(apart, vec2_distance(point, world->ruins[other].place));
        float fault = fabsf(vec2_distance(point, survey->start) - wanted) +
                      3 * positive_part(size * 0.2f - apart);
        if (fault >= least || !is_open_ground(survey, point, 2))
            continue;
        const bool roomy =
            is_open_ground(survey, point, RUIN_RADIUS + 1) &&
            terrain_base_height(world->terrain, point) > world->terrain->water_level + 1.5f;
        fault += roomy ? 0 : size;
        best = fault < least ? point : best;
        least = min_float(fault, least);
    }
    return best;
}

static Entity place_if_it_fits(World *world, KindId kind, Vec2 point, float yaw)
{
    const bool fits = kind != NO_SECTION && ecs_room(&world->ecs) > 0 &&
                      placement_fits(world, config_kind(world->config, kind), point);
    return fits ? spawn_entity(world, kind, point, yaw) : NOBODY;
}

// A ring of pillars with the keeper at its middle, and guards who pace past it.
static void build_ruin(World *world, Ruin *ruin, KindId keeper, float yaw)
{
    enum { PILLARS = 9 };
    const Config *config = world->config;
    const NameList *guards = &config_kind(config, keeper)->island.guards;
    ruin->keeper = place_if_it_fits(world, keeper, ruin->place, yaw);
    for (int i = 0; i < PILLARS; i++) {
        const float bearing = yaw + ((float)i + 0.5f) * 360 / PILLARS;
        place_if_it_fits(
            world, config_find_kind(config, config_quest(config)->pillar, FOR_PROPS),
            cell_centre(cell_at(vec2_along(ruin->place, yaw_direction(bearing), RUIN_RADIUS))),
            bearing);
    }
    for (int i = 0; i < guards->count; i++)
        for (int n = 0; n < guards->entries[i].amount; n++) {
            const float bearing = yaw + 137 * (float)(n + i);
            const Vec2 post = vec2_along(ruin->place, yaw_direction(bearing), RUIN_RADIUS * 0.55f);
            place_if_it_fits(world,
                             config_find_kind(config, guards->entries[i].name, FOR_CREATURES), post,
                             bearing + 90);
        }
}

void landmarks_place(World *world)
{
    const Config *config = world->config;
    Survey survey = {world, nav_map(world->nav, (BodyClass){.span = 2}), NO_REGION,
                     flat(position_of(world, player_numbered(world, FIRST_PLAYER)))};
    Cell start;
    if (nav_start(world->nav, survey.map, survey.start, &start))
        survey.mainland = nav_region(survey.map, start);
    world->progress.beacon = place_if_it_fits(world, config_find_purpose(config, PURPOSE_BEACON),
                                              find_summit(&survey), 0);
    for (KindId id = 0; id < config->sections.count; id++) {
        const int index = config_is_concrete(config, id, FOR_CREATURES)
                              ? config_kind(config, id)->island.ruin - 1
                              : -1;
        if (index < 0 || world->ruins[index].keeper.id)
            continue;
        Ruin *ruin = &world->ruins[index];
        ruin->place = find_ruin_site(&survey, index);
        if (!vec2_is_zero(ruin->place))
            build_ruin(world, ruin, id, yaw_of(vec2_sub(survey.start, ruin->place)));
    }
}

bool landmarks_keep_clear(const World *world, Vec2 point)
{
    for (int i = 0; i < RUINS; i++)
        if (vec2_distance(point, world->ruins[i].place) < RUIN_RADIUS + 3)
            return true;
    return is_alive(world, world->progress.beacon) &&
           vec2_distance(point, flat(position_of(world, world->progress.beacon))) < SUMMIT_RADIUS;
}
