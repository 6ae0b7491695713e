// The sentinel paces a line and sees only along one ray, but keeps after whoever crosses it.
#include "sim/brains/brains.h"
#include "sim/change/death.h"
#include "sim/change/intent.h"
#include "sim/query/anatomy.h"
#include "sim/query/probes.h"
#include "sim/query/senses.h"
#include "sim/rules/pastimes.h"
#include "sim/rules/patrol.h"
#include "sim/rules/pursuit.h"
#include "sim/rules/thinking.h"

// Further than this from its line, it finds its way back before pacing on.
#define WIDEST_DRIFT 1.5f

static Percept gaze(const Actor *sentinel, Entity player)
{
    const World *world = sentinel->world;

    if (!is_alive(world, player))
        return (Percept){.noticed = verdict(RULE_HAS_TARGET, false)};
    Percept percept = {.who = player,
                       .distance = distance_between(world, sentinel->entity, player)};
    percept.noticed = within(RULE_ON_GAZE, percept.distance, LIMIT(sentinel->kind, aggro_range));
    if (percept.noticed.holds && ray_meets_cylinder(eye_of(world, sentinel->entity),
                                                    senses_gaze_end(world, sentinel->entity),
                                                    cylinder_of(world, player)) > 1)
        percept.noticed = verdict(RULE_ON_GAZE, false);
    percept.sensed = percept.noticed.holds;
    return percept;
}

static Percept perceive(const Actor *sentinel)
{
    return sentinel->machine->state == STATE_PATROL
               ? senses_choose_player(sentinel, gaze, notices_target)
               : pursuit_track(sentinel);
}

static void patrol_enter(Actor *sentinel)
{
    pursuit_end(sentinel);
    if (sentinel->mind->side == 0)
        sentinel->mind->side = 1;
    actor_stand(sentinel, sentinel->body->yaw);
    if (patrol_drift(sentinel) > WIDEST_DRIFT)
        actor_go_to(sentinel, flat(GET(sentinel->world, Home, sentinel->entity)->position),
                    sentinel->kind->walk_speed);
}

static void patrol_update(Actor *sentinel)
{
    const float patience = 2;
    pastime_mutter(sentinel);
    if (sentinel->intent->going == GOING_TO) {
        pursuit_heal(sentinel);
        if (!actor_has_stopped(sentinel, patience))
            return;
        patrol_settle_here(sentinel);
    }
    if (sentinel->world->tick % THINK_INTERVAL < THINK_INTERVAL / 2)
        pursuit_heal(sentinel); // it thinks twice as often while it paces
    patrol_pace(sentinel, yaw_of(probes_direction(sentinel->world, sentinel->entity)));
}

static void battle_update(Actor *sentinel)
{
    pursuit_close_in(sentinel, sentinel->kind->run_speed);
}

// clang-format off
const Brain sentinel_brain = {perceive, {STATE_PATROL, {
    [STATE_PATROL] = {
        .enter = patrol_enter, .update = patrol_update,
        EXITS({.to = STATE_BATTLE, .rule = was_struck},
              {.to = STATE_BATTLE, .rule = notices_target},
              {.to = STATE_PATROL, .rule = patrol_is_barred, .choose = patrol_turn_round})},
    [STATE_BATTLE] = {
        .enter = pursuit_begin, .update = battle_update,
        EXITS({.to = STATE_PATROL, .rule = fight_is_over},
              {.to = STATE_ATTACK, .rule = target_in_reach},
              {.to = STATE_PATROL, .rule = target_got_away},
              {.to = STATE_PATROL, .rule = lost_target},
              {.to = STATE_PATROL, .rule = target_unreachable})},
    [STATE_ATTACK] = {
        .update = pursuit_attack,
        EXITS({.to = STATE_BATTLE, .rule = target_left_reach})},
    [STATE_DEAD] = {.enter = death_enter, .update = death_update},
}}};
// clang-format on
