#include "sim/survival/beacon.h"

#include "sim/anatomy.h"
#include "sim/death.h"
#include "sim/placement.h"
#include "sim/spawn.h"
#include "sim/survival/inventory.h"

enum { FIRST_WAVE_DELAY = 8 * TICK_RATE, LARGEST_WAVE = 2000 };

bool beacon_is_ready(const World *world)
{
    Inventory carried = *GET(world, Inventory, world->player);
    return world->progress.offered ||
           inventory_spend(world->config, &carried, &config_quest(world->config)->offering, 1);
}

void beacon_light(World *world, Entity beacon)
{
    Progress *progress = &world->progress;
    if (!progress->offered)
        inventory_spend(world->config, GET(world, Inventory, world->player),
                        &config_quest(world->config)->offering, 1);
    progress->offered = true;
    progress->stage = STAGE_BURNING;
    progress->beacon = beacon;
    progress->waves = 0;
    progress->wave_at = world->tick + FIRST_WAVE_DELAY;
    world->time = daytime_next(world->time, LIGHTING_TIME);
    world_deed(world, DEED_LIGHT_BEACON, NO_SECTION);
}

// They rise where there is a way to walk to the beacon, if they can find such a place.
static void raise_one(World *world, KindId id)
{
    enum { TRIES = 40 };
    const Kind *kind = config_kind(world->config, id);
    const NavMap *map = nav_map(world->nav, body_class(kind->radius, kind->swims));
    const Vec2 beacon = flat(position_of(world, world->progress.beacon));
    const float distance = config_quest(world->config)->wave_distance;
    Cell goal;
    const Region region =
        nav_start(world->nav, map, beacon, &goal) ? nav_region(map, goal) : NO_REGION;
    for (int i = 0; i < 2 * TRIES && ecs_room(&world->ecs) > 0; i++) {
        const float yaw = random_between(&world->random, 0, 360);
        const Vec2 place = vec2_along(beacon, yaw_direction(yaw),
                                      distance * random_between(&world->random, 0.7f, 1));
        if (placement_fits(world, kind, place) &&
            (i >= TRIES || nav_region(map, grid_cell_at(&map->grid, place)) == region)) {
            spawn_entity(world, id, place, yaw + 180);
            return;
        }
    }
}

static void send_wave(World *world, KindId horde)
{
    const QuestSettings *quest = config_quest(world->config);
    const float size = (quest->wave_size + quest->wave_growth * (float)world->progress.waves++) *
                       config_difficulty(world->config)->horde_size;
    world->progress.wave_at = min_int(world->tick + ticks_in(quest->wave_interval), LAST_TICK);
    for (int i = (int)min_float(size + 0.5f, LARGEST_WAVE); i > 0 && horde != NO_SECTION; i--)
        raise_one(world, horde);
}

static void end_night(World *world, KindId horde, bool won)
{
    world->progress.stage = won ? STAGE_WON : STAGE_SEEKING;
    world->progress.won_at = won ? world->tick : 0;
    for (int row = 0; row < ROW_COUNT(world, Mind); row++) {
        const Entity creature = OWNER(world, Mind, row);
        if (GET(world, Body, creature)->kind == horde && is_alive(world, creature))
            death_befall(world, creature);
    }
    world_deed(world, won ? DEED_WIN : DEED_LOSE_BEACON, NO_SECTION);
}

void beacon_tend(World *world)
{
    const QuestSettings *quest = config_quest(world->config);
    const Entity beacon = world->progress.beacon;
    const bool held = is_alive(world, world->player) && is_alive(world, beacon) &&
                      distance_between(world, world->player, beacon) <= quest->hold_range;
    if (!held || !is_night(world->time))
        end_night(world, config_find_kind(world->config, quest->horde, FOR_CREATURES), held);
    else if (world->tick >= world->progress.wave_at)
        send_wave(world, config_find_kind(world->config, quest->horde, FOR_CREATURES));
}
