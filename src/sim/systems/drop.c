#include "sim/change/belongings.h"
#include "sim/change/spawn.h"
#include "sim/change/strike.h"
#include "sim/query/aim.h"
#include "sim/query/anatomy.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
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

static bool is_underfoot(const World *world, Entity who, Entity item)
{
    return distance_between(world, who, item) <= kind_of(world, who)->pickup_range &&
           ray_is_clear(world->terrain, eye_of(world, who), middle_of(world, item));
}

// It flies until it meets something, and then falls there to be picked up again.
static void fly(World *world, Entity item, Drop *drop)
{
    const float drop_rate = 0.4f; // of gravity, so that aiming is forgiving
    Body *body = GET(world, Body, item);
    const vec3s to = glms_vec3_add(body->position, glms_vec3_scale(drop->flight, TICK_SECONDS));
    const Entity who = owner_of(world, item);
    const Aim aim = aim_between(world, who, body->position, to, AIM_AT_STRIKABLE);
    const bool lost = HAS(world, Away, who) ||
                      !terrain_contains(world->terrain, cell_at(flat(to))) ||
                      to.y < world->terrain->water_level;
    if (aim.met && !HAS(world, Away, who))
        strike_land(world, who, drop->shot_by, aim, 1);
    if (aim.met || lost) {
        drop->shot_by = NO_SECTION;
        drop->flight = VEC3(0, 0, 0);
        return;
    }
    body->position = to;
    GET(world, Motion, item)->velocity = drop->flight;
    drop->flight.y -= drop_rate * config_world(world->config)->gravity * TICK_SECONDS;
}

// Whoever threw it has to step away first; another can take it at once.
static void offer(World *world, Entity item, Drop *drop)
{
    PLAYERS_EACH (who, world) {
        const bool underfoot = is_underfoot(world, who, item);
        if (drop->thrown && owner_of(world, item).id == who.id)
            drop->thrown = underfoot;
        else if (underfoot && drop->stack.count > 0 && is_alive(world, who))
            player_pick_up(world, who, item);
    }
}

void drop_system(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Entity item = OWNER(world, Drop, row);
        Drop *drop = &ROWS(world, Drop)[row];
        if (drop->stack.count == 0)
            continue; // it was picked up by hand in this tick
        if (drop->shot_by != NO_SECTION)
            fly(world, item, drop);
        else if (!drop->landed)
            fall(world, item, drop);
        else if (seconds_since(world, drop->dropped_at) >= kind_of(world, item)->lifetime)
            spawn_remove(world, item);
        else
            offer(world, item, drop);
    }
}
