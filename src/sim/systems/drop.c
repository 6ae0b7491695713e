#include "sim/systems/systems.h"

#include "sim/change/belongings.h"
#include "sim/change/heaps.h"
#include "sim/change/spawn.h"
#include "sim/change/strike.h"
#include "sim/query/aim.h"
#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/party.h"
#include "sim/query/placement.h"
#include "sim/query/players.h"
#include "sim/query/ranged.h"

// After this it falls straight down, so that it lands near its source even off a cliff.
#define DRIFT_TIME 0.7f

#define ROLL_SPEED 3.0f

// It rolls to where it may lie. A long way, such as off a plateau of walls, is gone at once. So is
// the rest of the way every few seconds, as it could roll to and fro between two spots for ever.
static void touch_down(World *world, Entity item, Drop *drop)
{
    const float longest_roll = 4;
    const float steepest_roll = 0.2f; // metres down in a tick; beyond that it falls
    Body *body = GET(world, Body, item);
    const vec3s rest = placement_rest(world, body->position);
    const Vec2 way = vec2_sub(flat(rest), flat(body->position));
    const Vec2 roll = vec2_limit(way, ROLL_SPEED * TICK_SECONDS);
    const Tick age = world->tick - drop->dropped_at;
    drop->landed = vec2_length(way) <= ROLL_SPEED * TICK_SECONDS ||
                   vec2_length(way) > longest_roll || (age > 0 && age % (3 * TICK_RATE) == 0);
    drop->flight = VEC3(0, 0, 0);
    const vec3s next = at_height(vec2_add(flat(body->position), roll), body->position.y);
    const float lower = max_float(placement_support(world->terrain, next), next.y - steepest_roll);
    body->position = drop->landed ? rest : at_height(flat(next), lower);
}

static void fall(World *world, Entity item, Drop *drop)
{
    const Kind *kind = kind_of(world, item);
    Body *body = GET(world, Body, item);
    const vec3s from = body->position;
    const Vec2 drift = vec2_scale(
        flat(drop->flight), seconds_since(world, drop->dropped_at) < DRIFT_TIME ? TICK_SECONDS : 0);
    // One that is rolling is not pushed back, as its way out may lie between things.
    const Footprint footprint = {kind->radius, CELL_OUTSIDE | CELL_WALL, from.y,
                                 from.y + kind->height};
    const Vec2 place = vec2_is_zero(flat(drop->flight))
                           ? flat(from)
                           : collide_slide(world->terrain, footprint, flat(from), drift);
    const float floor = placement_support(world->terrain, at_height(place, from.y));
    drop->flight.y -= config_world(world->config)->gravity * TICK_SECONDS;
    body->position = at_height(place, max_float(from.y + drop->flight.y * TICK_SECONDS, floor));
    if (drop->flight.y < 0 && body->position.y <= floor)
        touch_down(world, item, drop);
    GET(world, Motion, item)->velocity =
        glms_vec3_scale(glms_vec3_sub(body->position, from), drop->landed ? 0 : TICK_RATE);
}

// It is looked at when a cell has just changed, and otherwise once a second, which finds what a
// save or a change of config has left adrift.
static bool is_disturbed(const World *world, Entity thing)
{
    const bool due = world->tick - world->changed_at <= 1 || is_turn_of(world, thing, TICK_RATE);
    return due && !placement_is_at_rest(world, position_of(world, thing));
}

static void settle_packs(World *world)
{
    for (int row = 0; row < ROW_COUNT(world, Inventory); row++) {
        const Entity pack = OWNER(world, Inventory, row);
        Body *body = FIND(world, Body, pack);
        if (body && is_loose(kind_of(world, pack)) && is_disturbed(world, pack))
            body->position = placement_rest(world, body->position);
    }
}

static bool is_underfoot(const World *world, Entity who, Entity item)
{
    return distance_between(world, who, item) <= kind_of(world, who)->survival.pickup_range &&
           ray_is_clear(world->terrain, eye_of(world, who), middle_of(world, item));
}

// It flies until it meets something, and then falls there to be picked up again.
static void fly(World *world, Entity item, Drop *drop)
{
    Body *body = GET(world, Body, item);
    const vec3s to = glms_vec3_add(body->position, glms_vec3_scale(drop->flight, TICK_SECONDS));
    const Entity who = owner_of(world, item);
    const Aim aim = aim_between(world, who, body->position, to, AIM_AT_STRIKABLE);
    const bool lost = HAS(world, Away, who) ||
                      !terrain_contains(world->terrain, cell_at(flat(to))) ||
                      to.y < world->terrain->water_level;
    if (aim.met && !HAS(world, Away, who))
        strike_land(
            world, who,
            (Strike){.tool = drop->shot_by,
                     .aim = aim,
                     .direction = glms_vec3_normalize(drop->flight),
                     .force = mix(1, config_kind(world->config, drop->shot_by)->weapon.draw_gain,
                                  drop->draw),
                     .weight = drop->draw,
                     .marks = BLOW_SHOT});
    if (aim.met || lost) {
        drop->shot_by = NO_SECTION;
        drop->flight = VEC3(0, 0, 0);
        return;
    }
    body->position = to;
    GET(world, Motion, item)->velocity = drop->flight;
    drop->flight.y -= ARROW_GRAVITY * config_world(world->config)->gravity * TICK_SECONDS;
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

static void expire(World *world, Entity item, Drop *drop)
{
    drop->stack.count = 0; // so that no heap takes it in
    spawn_remove(world, item);
}

static void tend(World *world, Entity item, Drop *drop)
{
    if (drop->shot_by != NO_SECTION)
        fly(world, item, drop);
    else if (!drop->landed)
        fall(world, item, drop);
    else if (seconds_since(world, drop->dropped_at) >= kind_of(world, item)->item.lifetime)
        expire(world, item, drop);
    else if (is_disturbed(world, item))
        drop->landed = false;
    else
        offer(world, item, drop);
}

void drop_system(World *world)
{
    Entities landed = {0};
    const bool keeps = is_deserted(world); // or a heart would be gone after a day with nobody there
    for (int row = 0; row < ROW_COUNT(world, Drop); row++) {
        const Entity item = OWNER(world, Drop, row);
        Drop *drop = ROW(world, Drop, row);
        // One with a count of 0 was picked up by hand in this tick.
        if (drop->stack.count == 0 || (drop->shot_by != NO_SECTION && is_missile(world, item)))
            continue;
        const bool had_landed = drop->landed;
        if (keeps && had_landed)
            drop->dropped_at++;
        tend(world, item, drop);
        if (drop->landed && !had_landed)
            ARRAY_PUSH(landed, item);
    }
    heaps_gather(world, &landed);
    ARRAY_FREE(landed);
    settle_packs(world);
}
