#include "sim/create.h"

#include <string.h>

#include "sim/brains/player.h"
#include "sim/change/navigation.h"
#include "sim/worldgen/populate.h"
#include "terrain/island.h"
#include "terrain/map_file.h"

enum { FLAT_SIZE = 128, WORLD_STREAM = 1000 };

World *world_blank(Config *config, Terrain *terrain)
{
    World *world = NEW(World, 1);
    *world = (World){
        .config = config,
        .charts = &player_charts,
        .terrain = terrain,
        .changed_at = NEVER,
        .time.clock = NOON,

        .pieces = memory_new(terrain->width * terrain->depth, sizeof *world->pieces),
        .nav = nav_new(terrain),
        .workers = workers_new(),
    };
    components_declare(&world->ecs);
    return world;
}

World *world_new(const WorldDesc *desc, Error *error)
{
    const bool wild = strcmp(desc->map, "island") == 0;
    Terrain *terrain;
    if (wild)
        terrain = island_generate(desc->seed, config_world(desc->config)->size, desc->meter);
    else if (strcmp(desc->map, "flat") == 0)
        terrain = terrain_new(FLAT_SIZE, FLAT_SIZE);
    else
        terrain = map_file_read(desc->map, error);
    if (!terrain) {
        config_free(desc->config);
        return NULL;
    }

    World *world = world_blank(desc->config, terrain);
    world->seed = desc->seed;
    world->random = random_stream(desc->seed, WORLD_STREAM);
    world->wild = wild;
    if (wild)
        populate_island(world, desc->meter);
    else
        populate_map(world);
    navigation_repair(world);
    return world;
}
