#include "sim/systems/systems.h"

#include "sim/survival/beacon.h"

static void discover(World *world)
{
    const Vec2 place = vec2_scale(flat(position_of(world, world->player)), 1.0f / TILE_SIZE);
    const float range = kind_of(world, world->player)->discover_range / TILE_SIZE;
    const Cell tiles = {tiles_across(world->terrain->width), tiles_across(world->terrain->depth)};
    const Area near = area_around(place, range);
    AREA_EACH (tile, near)
        if (tile.x >= 0 && tile.z >= 0 && tile.x < tiles.x && tile.z < tiles.z &&
            vec2_distance(cell_centre(tile), place) <= range)
            world->discovered[tile.z * tiles.x + tile.x] = true;
}

void quest_system(World *world)
{
    const int32_t step =
        (int32_t)((float)DAY / (config_world(world->config)->day_length * TICK_RATE) + 0.5f);
    world->time = daytime_next(world->time, (world->time.clock + step) % DAY);
    world->progress.walked +=
        vec2_length(flat(GET(world, Motion, world->player)->velocity)) * TICK_SECONDS;
    if (world->tick % (TICK_RATE / 2) == 0)
        discover(world);
    if (world->progress.stage == STAGE_BURNING)
        beacon_tend(world);
}
