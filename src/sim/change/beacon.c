#include "sim/change/beacon.h"

#include "sim/change/death.h"
#include "sim/change/publish.h"
#include "sim/change/spawn.h"
#include "sim/data/inventory.h"

#include "sim/query/placement.h"
#include "sim/query/rooms.h"

enum { FIRST_WAVE_DELAY = 8 * TICK_RATE, LARGEST_WAVE = 2000 };

// The quest is the world's, so what happens in it happens to every player.
static void share_deed(World *world, Deed deed)
{
    PLAYERS_EACH (who, world)
        world_deed(world, who, deed, NO_SECTION);
}

void beacon_light(World *world, Entity who, Entity beacon)
{
    Progress *progress = &world->progress;
    if (!progress->offered)
        inventory_spend(world->config, GET(world, Inventory, who),
                        &config_quest(world->config)->offering, 1);
    progress->offered = true;
    progress->stage = STAGE_BURNING;
    progress->beacon = beacon;
    progress->waves = 0;
    progress->wave_at = world->tick + FIRST_WAVE_DELAY;
    world->time = daytime_next(world->time, LIGHTING_TIME);
    share_deed(world, DEED_LIGHT_BEACON);
}

// A region where some of a wave have tried to rise. The last of each sort is kept, to spare the
// next a flood.
typedef struct Ground {
    Region region;
    bool is_enclosed;
} Ground;

static bool is_outside(const World *world, const Kind *kind, Vec2 place, Region region,
                       Ground known[2])
{
    for (int i = 0; i < 2; i++)
        if (known[i].region == region && region != NO_REGION)
            return !known[i].is_enclosed;
    const bool enclosed = is_enclosed(world, place, kind->gait.swims);
    known[enclosed] = (Ground){region, enclosed};
    return !enclosed;
}

// They rise where there is a way to walk to the beacon, if they can find such a place. If the
// ground is fenced in, they rise further out.
static void raise_one(World *world, KindId id, Ground known[2])
{
    enum { TRIES = 40 };
    const Kind *kind = config_kind(world->config, id);
    const NavMap *map = nav_map(world->nav, body_class(kind->radius, kind->gait.swims));
    const Vec2 beacon = flat(position_of(world, world->progress.beacon));
    const float distance = config_quest(world->config)->wave_distance;
    Cell goal;
    const Region region =
        nav_start(world->nav, map, beacon, &goal) ? nav_region(map, goal) : NO_REGION;
    for (int i = 0; i < 3 * TRIES && ecs_room(&world->ecs) > 0; i++) {
        const float yaw = random_between(&world->random, 0, 360);
        const Vec2 place = vec2_along(beacon, yaw_direction(yaw),
                                      (distance + (float)(2 * max_int(i - 3 * TRIES / 2, 0))) *
                                          random_between(&world->random, 0.7f, 1));
        const Region there = nav_region(map, grid_cell_at(&map->grid, place));
        if (placement_fits(world, kind, place) && (i >= TRIES || there == region) &&
            is_outside(world, kind, place, there, known)) {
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
    Ground known[2] = {{NO_REGION, false}, {NO_REGION, true}};
    for (int i = (int)min_float(size + 0.5f, LARGEST_WAVE); i > 0 && horde != NO_SECTION; i--)
        raise_one(world, horde, known);
}

static void end_night(World *world, KindId horde, bool won)
{
    world->progress.stage = won ? STAGE_WON : STAGE_SEEKING;
    world->progress.won_at = won ? world->tick : 0;
    for (int row = 0; row < creature_count(world); row++) {
        const Entity creature = creature_in_row(world, row);
        if (GET(world, Body, creature)->kind == horde && is_alive(world, creature))
            death_befall(world, creature);
    }
    share_deed(world, won ? DEED_WIN : DEED_LOSE_BEACON);
}

void beacon_tend(World *world)
{
    const QuestSettings *quest = config_quest(world->config);
    const Entity beacon = world->progress.beacon;
    bool held = false;
    PLAYERS_EACH (who, world)
        held |= is_alive(world, who) && is_alive(world, beacon) &&
                vec2_distance(flat(position_of(world, who)), flat(position_of(world, beacon))) <=
                    quest->hold_range;
    if (!held || !is_night(world->time))
        end_night(world, config_find_kind(world->config, quest->horde, FOR_CREATURES), held);
    else if (world->tick >= world->progress.wave_at)
        send_wave(world, config_find_kind(world->config, quest->horde, FOR_CREATURES));
}
