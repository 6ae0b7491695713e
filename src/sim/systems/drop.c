#include "sim/aim.h"
#include "sim/anatomy.h"
#include "sim/brains/player.h"
#include "sim/inventory.h"
#include "sim/placement.h"
#include "sim/spawn.h"
#include "sim/systems/systems.h"

// After this it falls straight down, so that it lands near its source even off a cliff.
#define DRIFT_TIME 0.7f

static void fall(World *world, Entity item, Drop *drop)
{
    const Kind *kind = kind_of(world, item);
    Body *body = GET(world, Body, item);
    const vec3s from = body->position;
    const Vec2 drift = vec2_scale(
        flat(drop->flight), seconds_since(world, drop->dropped_at) < DRIFT_TIME ? TICK_SECONDS : 0);
    const Vec2 place =
        collide_slide(world->terrain, (Footprint){kind->radius, CELL_OUTSIDE | CELL_WALL, from.y},
                      flat(from), drift);
    const float floor = placement_height(world->terrain, kind, place);
    drop->flight.y -= config_world(world->config)->gravity * TICK_SECONDS;
    body->position = at_height(place, max_float(from.y + drop->flight.y * TICK_SECONDS, floor));
    drop->landed = drop->flight.y < 0 && body->position.y <= floor;
    GET(world, Motion, item)->velocity =
        glms_vec3_scale(glms_vec3_sub(body->position, from), drop->landed ? 0 : TICK_RATE);
}

static bool is_underfoot(const World *world, Entity item)
{
    return distance_between(world, world->player, item) <=
               kind_of(world, world->player)->pickup_range &&
           ray_is_clear(world->terrain, eye_of(world, world->player), middle_of(world, item));
}

static void pick_up(World *world, Entity item)
{
    const KindId kind = GET(world, Body, item)->kind;
    if (!is_alive(world, world->player) ||
        !inventory_add(GET(world, Inventory, world->player), kind, 1))
        return;
    world_publish(world, world->player, (Event){.type = EVENT_PICKUP, .item = kind});
    spawn_remove(world, item);
}

void drop_system(World *world)
{
    const Player *player = GET(world, Player, world->player);
    const Entity grabbed =
        player_pressed(player, ACTION_USE)
            ? aim_cast(world, config_kind(world->config, player->tool)->reach, AIM_AT_ANYTHING)
                  .entity
            : NOBODY;
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Entity item = OWNER(world, Drop, row);
        Drop *drop = &ROWS(world, Drop)[row];
        if (!drop->landed)
            fall(world, item, drop);
        else if (seconds_since(world, drop->dropped_at) >= kind_of(world, item)->lifetime)
            spawn_remove(world, item);
        else if (item.id == grabbed.id || is_underfoot(world, item))
            pick_up(world, item);
    }
}
