#include "sim/world.h"

#include <string.h>

#include "sim/genesis/populate.h"
#include "sim/spawn.h"
#include "sim/systems/systems.h"
#include "terrain/island.h"
#include "terrain/map_file.h"

enum { FLAT_SIZE = 128, WORLD_STREAM = 1000 };

const char *const deed_names[DEED_COUNT + 1] = {"craft",    "build",        "dismantle",   "dig",
                                                "eat",      "drink",        "cook",        "sleep",
                                                "wear_out", "light_beacon", "lose_beacon", "win"};
const char *const stage_names[] = {"seeking", "burning", "won", NULL};

World *world_blank(Config *config, Terrain *terrain)
{
    World *world = NEW(World, 1);
    *world = (World){
        .config = config,
        .terrain = terrain,
        .changed_at = NEVER,
        .time.clock = NOON,
        .discovered = NEW(bool, tiles_across(terrain->width) * tiles_across(terrain->depth)),
        .pieces = memory_new(terrain->width * terrain->depth, sizeof *world->pieces),
        .nav = nav_new(terrain),
    };
    for (int i = 0; i < COLUMN_COUNT; i++)
        ecs_declare(&world->ecs, component_types[i].size);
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
    navigation_system(world);
    return world;
}

void world_free(World *world)
{
    if (!world)
        return;
    events_free(&world->events);
    free(world->discovered);
    free(world->pieces);
    ARRAY_FREE(world->sprouts);
    ARRAY_FREE(world->flames);
    ARRAY_FREE(world->baits);
    ARRAY_FREE(world->births);
    ARRAY_FREE(world->blows);
    ARRAY_FREE(world->strides);
    neighbours_free(&world->crowd);
    neighbours_free(&world->hunters);
    neighbours_free(&world->prey);
    for (int i = 0; i < BODY_CLASSES; i++)
        flow_free(&world->trails[i].flow);
    nav_free(world->nav);
    ecs_free(&world->ecs);
    terrain_free(world->terrain);
    config_free(world->config);
    free(world);
}

void world_replace(World *world, World *successor)
{
    const World old = *world;
    *world = *successor;
    *successor = old;
    world_free(successor);
}

void world_step(World *world)
{
    neighbour_system(world);
    player_system(world);
    think_system(world);
    path_system(world);
    movement_system(world);
    swing_system(world);
    use_system(world);
    drop_system(world);
    station_system(world);
    damage_system(world);
    needs_system(world);
    wildlife_system(world);
    growth_system(world);
    quest_system(world);
    spawn_flush(world);
    navigation_system(world);
    // A state lasts at least a tick, so a wish to respawn that came with the death has to wait.
    const bool just_died = GET(world, Health, world->player)->died_at == world->tick;
    GET(world, Player, world->player)->tapped &= just_died ? 1U << ACTION_RESPAWN : 0;
    world->tick++;
}

void world_reconfigure(World *world, Config *config)
{
    Config *previous = world->config;
    world->config = config;
    spawn_refit(world, previous);
    config_free(previous);
    navigation_system(world);
}

void world_publish(World *world, Entity entity, Event event)
{
    const Body *body = GET(world, Body, entity);
    event.tick = world->tick;
    event.id = entity.id;
    event.kind = body->kind;
    if (event.type != EVENT_HIT && event.type != EVENT_IMPACT)
        event.position = body->position;
    events_add(&world->events, event);
}

void world_sound(World *world, Entity entity, const char *name)
{
    if (name[0] && strcmp(name, "none") != 0)
        world_publish(world, entity,
                      (Event){.type = EVENT_SOUND, .sound = events_sound(&world->events, name)});
}

void world_deed(World *world, Deed deed, KindId with)
{
    world->progress.deeds |= 1U << deed;
    world_publish(world, world->player,
                  (Event){.type = EVENT_DEED, .with = {.item = with, .deed = deed}});
}
