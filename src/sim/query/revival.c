#include "sim/query/revival.h"

#include "sim/query/anatomy.h"
#include "sim/query/combat.h"
#include "sim/query/party.h"
#include "sim/query/player.h"

#define LYING_HEIGHT 0.5f
#define AIM_SLACK 1.2f // metres from the line of sight, as a body lies to any side of its feet

static vec3s middle_of_fallen(const World *world, Entity fallen)
{
    return raised(position_of(world, fallen), LYING_HEIGHT);
}

static bool is_beside(const World *world, Entity who, Entity fallen)
{
    return distance_between(world, who, fallen) <= kind_of(world, who)->survival.use_range &&
           ray_is_clear(world->terrain, eye_of(world, who), middle_of_fallen(world, fallen));
}

static float distance_from_gaze(const World *world, Entity who, Entity fallen)
{
    const vec3s direction = player_direction(world, who);
    const vec3s towards = glms_vec3_sub(middle_of_fallen(world, fallen), eye_of(world, who));
    return glms_vec3_distance(
        towards, glms_vec3_scale(direction, positive_part(glms_vec3_dot(towards, direction))));
}

Use revival_consider(const World *world, Entity who)
{
    Entity nearest = NOBODY;
    float least = AIM_SLACK;
    PLAYERS_EACH (other, world)
        if (!is_alive(world, other) && distance_from_gaze(world, who, other) < least &&
            is_beside(world, who, other)) {
            nearest = other;
            least = distance_from_gaze(world, who, other);
        }
    if (!nearest.id)
        return able(VERB_NONE);
    return (Use){.verb = VERB_REVIVE,
                 .entity = nearest,
                 .objection = reviver_of(world, nearest).id ? "They are being revived" : NULL};
}

Entity reviver_of(const World *world, Entity fallen)
{
    const Revival *revival = FIND(world, Revival, fallen);
    return revival && is_player(world, revival->helper) && is_alive(world, revival->helper)
               ? revival->helper
               : NOBODY;
}

Entity revived_by(const World *world, Entity helper)
{
    for (int row = 0; row < ROW_COUNT(world, Revival); row++)
        if (ROW(world, Revival, row)->helper.id == helper.id &&
            HAS(world, Body, OWNER(world, Revival, row)))
            return OWNER(world, Revival, row);
    return NOBODY;
}

int revival_streak(const World *world, Entity fallen)
{
    const Revival *revival = FIND(world, Revival, fallen);
    return revival && seconds_in(GET(world, Health, fallen)->died_at - revival->risen_at) <
                          kind_of(world, fallen)->survival.revive_memory
               ? revival->streak
               : 0;
}

float revival_length(const World *world, Entity fallen)
{
    return kind_of(world, fallen)->survival.revive_time *
           (float)(1 << revival_streak(world, fallen));
}

float revival_progress(const World *world, Entity fallen)
{
    if (!reviver_of(world, fallen).id)
        return 0;
    return min_float(seconds_since(world, GET(world, Revival, fallen)->began) /
                         max_float(revival_length(world, fallen), TICK_SECONDS),
                     1);
}

bool revival_goes_on(const World *world, Entity fallen)
{
    const Entity helper = reviver_of(world, fallen);
    if (!helper.id || !HAS(world, Body, fallen) || is_alive(world, fallen))
        return false;
    const Player *player = GET(world, Player, helper);
    const Tick began = GET(world, Revival, fallen)->began;
    const bool is_hurt =
        player->harm != HARM_NONE && player->harmed_at >= began && player->harmed_at <= world->tick;
    const bool fights = player->action.state != STATE_NONE && player->action.entered > began;
    return !is_hurt && !fights && player->used_at <= began && is_beside(world, helper, fallen);
}

float waking_wait_left(const World *world, Entity who)
{
    const float left = kind_of(world, who)->survival.waking_wait -
                       seconds_since(world, GET(world, Health, who)->died_at);
    const Entity keeper =
        left > 0 && is_party(world) ? boss_near(world, who, KEEPER_FIGHT_RANGE) : NOBODY;
    return keeper.id && party_near(world, keeper) > 0 ? left : 0;
}
