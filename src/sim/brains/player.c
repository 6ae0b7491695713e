// A player's body: which of standing, walking, running, crouching, jumping, falling and swimming
// the held actions and the ground add up to.
#include "sim/brains/player.h"

#include "sim/brains/player_action.h"
#include "sim/brains/player_motion.h"
#include "sim/change/intent.h"
#include "sim/change/players.h"
#include "sim/change/revival.h"
#include "sim/query/combat.h"
#include "sim/query/player.h"
#include "sim/query/revival.h"

static float axis(const Actor *actor, Action positive, Action negative)
{
    return (float)(player_holds(actor->player, positive) - player_holds(actor->player, negative));
}

static void read_movement(Actor *actor)
{
    const float turn = axis(actor, ACTION_TURN_RIGHT, ACTION_TURN_LEFT) *
                       actor->kind->gait.turn_speed * TICK_SECONDS;
    const float yaw = angle_wrap(actor->body->yaw + turn);
    const Vec2 ahead = yaw_direction(yaw);
    const Vec2 wish = vec2_along(vec2_scale(ahead, axis(actor, ACTION_FORWARD, ACTION_BACK)),
                                 vec2_right(ahead), axis(actor, ACTION_RIGHT, ACTION_LEFT));
    if (vec2_is_zero(wish))
        actor_stand(actor, yaw);
    else
        actor_go_along(actor, vec2_unit(wish), 0, yaw);
}

static bool runs(const Actor *actor)
{
    return player_holds(actor->player, ACTION_RUN) && !actor->player->winded;
}

static void set_speed(Actor *actor)
{
    const Kind *kind = actor->kind;
    if (is_rooted(actor->world, actor->entity))
        actor->intent->speed = 0;
    else if (actor->machine->state == STATE_SWIM)
        actor->intent->speed = kind->survival.swim_speed;
    else if (player_holds(actor->player, ACTION_CROUCH))
        actor->intent->speed = kind->survival.crouch_speed;
    else
        actor->intent->speed = runs(actor) ? kind->gait.run_speed : kind->gait.walk_speed;
}

static StateId posture(const Actor *actor)
{
    if (player_holds(actor->player, ACTION_CROUCH))
        return STATE_GROUND_CROUCH;
    if (actor->intent->going == GOING_NOWHERE)
        return STATE_GROUND_IDLE;
    return runs(actor) ? STATE_GROUND_RUN : STATE_GROUND_WALK;
}

static StateId take_posture(Actor *actor)
{
    return posture(actor);
}

static Verdict posture_changed(const Actor *actor)
{
    return verdict(RULE_INPUT, posture(actor) != actor->machine->state);
}

static Verdict wants_to_jump(const Actor *actor)
{
    const StateId action = actor->player->action.state;
    return verdict(RULE_INPUT, player_holds(actor->player, ACTION_JUMP) && player_can_jump(actor) &&
                                   action != STATE_BLOCK && action != STATE_DODGE &&
                                   !is_rooted(actor->world, actor->entity));
}

static Verdict wants_to_respawn(const Actor *actor)
{
    return verdict(RULE_RESPAWNED, player_pressed(actor->player, ACTION_RESPAWN) &&
                                       waking_wait_left(actor->world, actor->entity) == 0);
}

static Verdict is_revived(const Actor *actor)
{
    return verdict(RULE_REVIVED, revival_progress(actor->world, actor->entity) == 1);
}

static Verdict has_footing(const Actor *actor)
{
    return verdict(RULE_FOOTING, actor->player->grounded);
}

static Verdict lost_footing(const Actor *actor)
{
    return verdict(RULE_NO_FOOTING, !actor->player->grounded);
}

static Verdict jump_has_peaked(const Actor *actor)
{
    return verdict(RULE_FALLING, actor->player->rise <= 0);
}

static Verdict is_afloat(const Actor *actor)
{
    return verdict(RULE_AFLOAT, player_is_out_of_depth(actor));
}

static Verdict is_ashore(const Actor *actor)
{
    return verdict(RULE_ASHORE, player_is_in_depth(actor));
}

static void dead_enter(Actor *actor)
{
    actor_halt(actor);
}

static void dead_exit(Actor *actor)
{
    if (is_revived(actor).holds)
        revival_finish(actor->world, actor->entity);
    else
        players_wake(actor->world, actor->entity);
    dead_enter(actor);
}

#define TAKES_POSTURE(why)                                                                         \
    {                                                                                              \
        .to = STATE_GROUND, .rule = (why), .choose = take_posture                                  \
    }

// clang-format off
static const Chart player_chart = {STATE_GROUND_IDLE, {
    [STATE_GROUND] = {
        .handle_input = read_movement, .update = set_speed, .physics_update = player_walk,
        EXITS({.to = STATE_SWIM, .rule = is_afloat},
              {.to = STATE_AIR_JUMP, .rule = wants_to_jump},
              {.to = STATE_AIR_FALL, .rule = lost_footing},
              TAKES_POSTURE(posture_changed))},
    [STATE_GROUND_IDLE] = {.parent = STATE_GROUND},
    [STATE_GROUND_WALK] = {.parent = STATE_GROUND},
    [STATE_GROUND_RUN] = {.parent = STATE_GROUND},
    [STATE_GROUND_CROUCH] = {.parent = STATE_GROUND},
    [STATE_AIR] = {
        .handle_input = read_movement, .update = set_speed, .physics_update = player_fall,
        EXITS({.to = STATE_SWIM, .rule = is_afloat},
              TAKES_POSTURE(has_footing))},
    [STATE_AIR_JUMP] = {
        .parent = STATE_AIR, .enter = player_jump,
        EXITS({.to = STATE_AIR_FALL, .rule = jump_has_peaked})},
    [STATE_AIR_FALL] = {.parent = STATE_AIR},
    [STATE_SWIM] = {
        .handle_input = read_movement, .update = set_speed, .physics_update = player_swim,
        EXITS(TAKES_POSTURE(is_ashore))},
    [STATE_DEAD] = {
        .enter = dead_enter, .exit = dead_exit, .physics_update = player_fall,
        EXITS({.to = STATE_GROUND_IDLE, .rule = is_revived},
              {.to = STATE_GROUND_IDLE, .rule = wants_to_respawn})},
}};
// clang-format on

const struct Charts player_charts = {&player_chart, &player_action_chart};
