#include "sim/create.h"

#include <string.h>

#include "sim/brains/player.h"
#include "sim/change/navigation.h"
#include "sim/worldgen/populate.h"
#include "terrain/island.h"
#include "terrain/map_file.h"

enum { FLAT_SIZE = 128, LARGEST_BACKDROP = 512, WORLD_STREAM = 1000 };

World *world_blank(Config *config, Terrain *terrain)
{
    World *world = NEW(World, 1);
    *world = (World){
        .config = config,
        .charts = &player_charts,
        .terrain = terrain,
        .changed_at = NEVER,
        .time.clock = NOON,
        .progress.assault.script = NO_SECTION,

        .fixtures = fixture_index_new(terrain),
        .nav = nav_new(terrain),
        .workers = workers_new(),
    };
    components_declare(&world->ecs);
    return world;
}

static World *world_on(Terrain *terrain, const WorldDesc *desc)
{
    if (!terrain) {
        config_free(desc->config);
        return NULL;
    }
    World *world = world_blank(desc->config, terrain);
    world->seed = desc->seed;
    world->random = random_stream(desc->seed, WORLD_STREAM);
    return world;
}

static World *new_island(const WorldDesc *desc, Error *error)
{
    const WorldSettings *settings = config_world(desc->config);
    const IslandDesc island = {.seed = desc->seed,
                               .size = desc->is_backdrop ? min_int(settings->size, LARGEST_BACKDROP)
                                                         : settings->size,
                               .threads = settings->threads,
                               .meter = meter_part(desc->meter, 0, 0.5f)};
    World *world = world_on(island_generate(island), desc);
    if (world) {
        world->wild = true;
        if (populate_island(world, meter_part(desc->meter, 0.5f, 0.9f)) &&
            meter_report(desc->meter, 0.9f, "Treading the paths"))
            return world;
    }
    world_free(world);
    error_set(error, "the new world was cancelled");
    return NULL;
}

static World *new_map(const WorldDesc *desc, Error *error)
{
    const bool is_flat = strcmp(desc->map, "flat") == 0;
    World *world = world_on(
        is_flat ? terrain_new(FLAT_SIZE, FLAT_SIZE) : map_file_read(desc->map, error), desc);
    if (world)
        populate_map(world);
    return world;
}

World *world_new(const WorldDesc *desc, Error *error)
{
    World *world =
        strcmp(desc->map, "island") == 0 ? new_island(desc, error) : new_map(desc, error);
    if (world)
        navigation_repair(world);
    return world;
}
