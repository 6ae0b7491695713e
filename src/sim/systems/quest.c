#include "sim/systems/systems.h"

#include "sim/change/assault.h"
#include "sim/change/beacon.h"
#include "sim/change/hints.h"
#include "sim/change/raids.h"
#include "sim/change/weather.h"

static void discover(World *world, Entity who)
{
    const Vec2 place = vec2_scale(flat(position_of(world, who)), 1.0f / TILE_SIZE);
    const float range = kind_of(world, who)->survival.discover_range / TILE_SIZE;
    const Cell tiles = {tiles_across(world->terrain->width), tiles_across(world->terrain->depth)};
    const Area near = area_around(place, range);
    AREA_EACH (tile, near)
        if (tile.x >= 0 && tile.z >= 0 && tile.x < tiles.x && tile.z < tiles.z &&
            vec2_distance(cell_centre(tile), place) <= range)
            world->discovered[player_number(world, who) * world_tile_count(world) +
                              tile.z * tiles.x + tile.x] = true;
}

void quest_system(World *world)
{
    const int32_t step = (int32_t)((float)DAY / (beacon_day_length(world) * TICK_RATE) + 0.5f);
    world->time = daytime_next(world->time, (world->time.clock + step) % DAY);
    PLAYERS_EACH (who, world) {
        world->progress.walked +=
            vec2_length(flat(GET(world, Motion, who)->velocity)) * TICK_SECONDS;
        if (world->tick % (TICK_RATE / 2) == 0) {
            discover(world, who);
            hints_advance(world, who, 0.5f);
        }
    }
    if (world->wild)
        weather_advance(world);
    if (world->progress.stage == STAGE_BURNING)
        beacon_tend(world);
    else if (world->tick % ASSAULT_INTERVAL == 0)
        raids_tend(world);
}
