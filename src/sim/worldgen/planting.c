#include "sim/worldgen/planting.h"

#include <string.h>

#include "config/region_lookup.h"
#include "sim/change/life.h"
#include "sim/change/spawn.h"
#include "sim/query/placement.h"
#include "sim/worldgen/landmarks.h"
#include "terrain/collide.h"

#define SQUARE_METRES_PER_HECTARE 10000.0f
#define MOST_ISLANDS 9.0f // a huge one has only the props of so many, leaving most entities free

// Cells of one biome, side by side in a row.
typedef struct Run {
    Cell first;
    int length;
    Biome biome;
} Run;

typedef struct Planting {
    const IslandPlan *plan;
    const StartSite *start;
    ARRAY(Run) runs; // all of the island's
} Planting;

// A solid is lined up with the grid so that it closes as few cells as it can.
static Vec2 aligned(const Kind *kind, Vec2 point)
{
    if (!kind->solid)
        return point;
    const float shift = body_class(kind->radius, false).span % 2 ? 0.5f : 0;
    return (Vec2){floorf(point.x) + shift, floorf(point.z) + shift};
}

bool planting_place(World *world, KindId id, Vec2 point, float yaw)
{
    if (id == NO_SECTION || ecs_room(&world->ecs) == 0)
        return false;
    const Kind *kind = config_kind(world->config, id);
    point = aligned(kind, point);
    if (!placement_fits(world, kind, point))
        return false;
    life_endow(world, spawn_entity(world, id, point, yaw), NOBODY);
    return true;
}

static float standard_islands_in(const Terrain *terrain)
{
    return (float)terrain->width * (float)terrain->depth / STANDARD_ISLAND_AREA;
}

// A far region's shallows are as much a part of it as its dry ground.
static bool is_free_ground(const World *world, const Planting *planting, Vec2 point)
{
    const Terrain *terrain = world->terrain;
    const Disc summit = planting->plan->summit;
    return (terrain_base_height(terrain, point) > terrain->water_level ||
            island_region(planting->plan, terrain_biome(terrain, cell_at(point)))) &&
           !disc_contains((Disc){summit.centre, 1.3f * summit.radius}, point) &&
           !start_site_keeps_clear(planting->start, point) && !landmarks_keep_clear(world, point);
}

// Solids keep a path's width between them, so that a wood never becomes a wall.
static bool plant(World *world, KindId id, const Planting *planting, Cell cell)
{
    const float path_width = 1.9f;
    const Kind *kind = config_kind(world->config, id);
    const Footprint spaced = {.radius = kind->radius + (kind->solid ? path_width : 0),
                              .closed = CELL_OUTSIDE,
                              .climb = -INFINITY,
                              .head = INFINITY};
    const Vec2 point = aligned(kind, cell_centre(cell));
    return is_free_ground(world, planting, point) && collide_fits(world->terrain, spaced, point) &&
           planting_place(world, id, point, random_between(&world->random, 0, 360));
}

// The first column to the east that has another biome, or else the map's width.
static int end_of_biome(const Terrain *terrain, Cell from)
{
    enum { STRIDE = 8 };
    const uint8_t *row = &terrain->biomes[from.z * terrain->width];
    int x = from.x + 1;
    while (x + STRIDE <= terrain->width && memcmp(&row[x], &row[x - 1], STRIDE) == 0)
        x += STRIDE;
    while (x < terrain->width && row[x] == row[from.x])
        x++;
    return x;
}

static void list_runs(const Terrain *terrain, Planting *planting)
{
    for (int z = 0; z < terrain->depth; z++)
        for (int x = 0, end; x < terrain->width; x = end) {
            end = end_of_biome(terrain, (Cell){x, z});
            ARRAY_PUSH(planting->runs,
                       (Run){{x, z}, end - x, terrain_biome(terrain, (Cell){x, z})});
        }
}

// It draws the gap from each to the next, which is far quicker than drawing a lot for every cell.
static void scatter_prop(World *world, KindId id, const Planting *planting)
{
    const Kind *kind = config_kind(world->config, id);
    const float thinning = min_float(1, MOST_ISLANDS / standard_islands_in(world->terrain));
    const float spacing = SQUARE_METRES_PER_HECTARE / (thinning * kind->island.density);
    int weights[BIOME_COUNT];
    for (Biome biome = 0; biome < BIOME_COUNT; biome++)
        weights[biome] = biome_weight(kind, biome);
    float next = spacing * random_unit(&world->random); // in cells, each times its weight
    ARRAY_EACH (const Run, run, planting->runs) {
        const float weight = (float)weights[run->biome];
        while (next < weight * (float)run->length) {
            plant(world, id, planting, cell_along(run->first, EAST, (int)(next / weight)));
            next += max_float(2 * spacing * random_unit(&world->random), weight);
        }
        next -= weight * (float)run->length;
    }
}

static bool can_walk_up_to(const NavMap *map, Cell start, Vec2 point)
{
    const float within = 2;
    return vec2_distance(cell_centre(nav_approach(map, start, point)), point) < within;
}

// On some islands cliffs shut off most of a habitat, and with it something that the quest needs.
static void make_up_shortage(World *world, KindId id, const Planting *planting)
{
    enum { TRIES_IN_HABITAT = 20000 };
    const Kind *kind = config_kind(world->config, id);
    const NavMap *map = nav_map(world->nav, (BodyClass){.span = 1});
    const Vec2 centre = terrain_centre(world->terrain);
    int missing = kind->island.fewest;
    Cell start;
    if (!nav_start(world->nav, map, planting->start->place, &start))
        return;
    for (int row = 0; row < ROW_COUNT(world, Body) && missing > 0; row++)
        missing -= ROW(world, Body, row)->kind == id &&
                   can_walk_up_to(map, start, flat(ROW(world, Body, row)->position));
    for (int i = 0; i < 2 * TRIES_IN_HABITAT && missing > 0; i++) {
        const Vec2 point = placement_random(world->terrain, &world->random, centre, centre.x);
        missing -= (i >= TRIES_IN_HABITAT || habitat_weight(world->terrain, kind, point) > 0) &&
                   nav_region(map, cell_at(point)) == nav_region(map, start) &&
                   plant(world, id, planting, cell_at(point));
    }
}

// One that is not solid is only a sight, and goes on the very spot. Another stands as near as it
// can.
static void raise_landmark(World *world, KindId id, const Planting *planting, Vec2 spot)
{
    enum { TRIES = 300 };
    const float least_scale = 0.75f; // it would dwarf a smaller island
    if (id == NO_SECTION || planting->plan->scale < least_scale || ecs_room(&world->ecs) == 0)
        return;
    if (!config_kind(world->config, id)->solid) {
        spawn_entity(world, id, spot, 0);
        return;
    }
    const Vec2 middle = planting->plan->whole.centre;
    for (int i = 0; i < TRIES; i++) {
        const float drift = 0.1f * (float)i;
        const Vec2 near = vec2_along(spot, vec2_unit(vec2_sub(middle, spot)), drift);
        const Vec2 point = placement_random(world->terrain, &world->random, near, 1 + drift);
        if (plant(world, id, planting, cell_at(point)))
            return;
    }
}

// Each is in the open, so that there is room to get out of its way.
static void scatter_hazard(World *world, KindId id, int count, const Planting *planting,
                           const FarRegion *region)
{
    enum { TRIES_EACH = 30 };
    const float room = 3;
    const Terrain *terrain = world->terrain;
    int missing = (int)ceilf((float)count * min_float(standard_islands_in(terrain), MOST_ISLANDS));
    ARRAY(Vec2) others = {0};
    for (int tries = missing * TRIES_EACH; tries > 0 && missing > 0; tries--) {
        const Vec2 point = cell_centre(cell_at(
            placement_random(terrain, &world->random, region->disc.centre, region->disc.radius)));
        bool suits = terrain_biome(terrain, cell_at(point)) == region->biome &&
                     terrain_base_height(terrain, point) > terrain->water_level &&
                     is_free_ground(world, planting, point) &&
                     collide_fits(terrain, creature_footprint(room, false), point);
        ARRAY_EACH (const Vec2, other, others)
            suits = suits && vec2_distance(*other, point) > 3 * room;
        if (suits && planting_place(world, id, point, 0)) {
            ARRAY_PUSH(others, point);
            missing--;
        }
    }
    ARRAY_FREE(others);
}

static void scatter_hazards(World *world, const Planting *planting, const FarRegion *region)
{
    const NameList *hazards = &config_region(world->config, region->biome)->hazards;
    for (int i = 0; i < hazards->count; i++)
        scatter_hazard(world,
                       config_find_kind(world->config, hazards->entries[i].name, FOR_BUILDINGS),
                       hazards->entries[i].amount, planting, region);
}

static bool is_scattered(const Config *config, KindId id)
{
    return config_is_concrete(config, id, FOR_PROPS) && config_kind(config, id)->island.density > 0;
}

static bool cover(World *world, const Planting *planting, Meter meter)
{
    const Config *config = world->config;
    const IslandPlan *plan = planting->plan;
    for (const FarRegion *region = plan->regions; region < plan->regions + FAR_REGIONS; region++)
        raise_landmark(
            world,
            config_find_kind(config, config_region(config, region->biome)->landmark, FOR_PROPS),
            planting, region->landmark);
    int total = 0;
    for (KindId id = 0; id < config->sections.count; id++)
        total += is_scattered(config, id);
    int done = 0;
    for (KindId id = 0; id < config->sections.count; id++) {
        if (!is_scattered(config, id))
            continue;
        if (!meter_report(meter, (float)done++ / (float)total, "Planting the woods"))
            return false;
        scatter_prop(world, id, planting);
    }
    for (KindId id = 0; id < config->sections.count; id++)
        if (config_is_concrete(config, id, FOR_PROPS))
            make_up_shortage(world, id, planting);
    for (int i = 0; i < FAR_REGIONS; i++)
        scatter_hazards(world, planting, &plan->regions[i]);
    return true;
}

bool planting_cover_island(World *world, const IslandPlan *plan, const StartSite *start,
                           Meter meter)
{
    Planting planting = {.plan = plan, .start = start};
    list_runs(world->terrain, &planting);
    const bool finished = cover(world, &planting, meter);
    ARRAY_FREE(planting.runs);
    return finished;
}
