// A player's hands: a combo of three swings, whatever the body is doing.
#include "sim/brains/player_action.h"
#include "sim/change/publish.h"
#include "sim/query/player.h"
#include "sim/query/swing.h"

static const Kind *tool_of(const Actor *actor)
{
    return config_kind(actor->world->config, tool_in_hand(actor->world, actor->entity));
}

static float time_left(const Actor *actor)
{
    return max_float(swing_length(tool_of(actor)), actor->player->swing_time) -
           seconds_since(actor->world, actor->player->action.entered);
}

static Verdict wants_to_attack(const Actor *actor)
{
    const Kind *held = kind_in_hand(actor->world, actor->entity);
    const bool is_building = piece_in_hand(actor->world, actor->entity) != NO_SECTION ||
                             GET(actor->world, Builder, actor->entity)->drag.kind != NO_SECTION;
    const bool is_swung = !is_building && (!held || held->weapon.cast_range == 0);
    return verdict(RULE_INPUT, player_holds(actor->player, ACTION_ATTACK) && is_swung &&
                                   is_alive(actor->world, actor->entity));
}

static Verdict swing_is_over(const Actor *actor)
{
    return verdict(RULE_SWING_OVER,
                   time_left(actor) < TICK_SECONDS / 2 || !is_alive(actor->world, actor->entity));
}

static Verdict combo_goes_on(const Actor *actor)
{
    return provided(verdict(RULE_INPUT, actor->player->queued_swings > 0 &&
                                            is_alive(actor->world, actor->entity)),
                    swing_is_over(actor));
}

static void listen_for_combo(Actor *actor)
{
    if (player_pressed(actor->player, ACTION_ATTACK) &&
        time_left(actor) <= actor->kind->survival.combo_window)
        actor->player->queued_swings = (uint8_t)min_int(actor->player->queued_swings + 1, 2);
}

static void begin_swing(Actor *actor)
{
    *GET(actor->world, Swing, actor->entity) = (Swing){actor->world->tick, true};
    actor->player->swing_time = 0;
    world_sound(actor->world, actor->entity, tool_of(actor)->voice.attack_sound);
}

static void end_swing(Actor *actor)
{
    GET(actor->world, Swing, actor->entity)->pending = false;
}

static void chain(Actor *actor)
{
    actor->player->queued_swings--;
}

static void forget_combo(Actor *actor)
{
    actor->player->queued_swings = 0;
}

// clang-format off
const Chart player_action_chart = {STATE_NONE, {
    [STATE_NONE] = {
        .enter = forget_combo,
        EXITS({.to = STATE_ATTACK_1, .rule = wants_to_attack})},
    [STATE_SWING] = {
        .enter = begin_swing, .exit = end_swing, .handle_input = listen_for_combo,
        EXITS({.to = STATE_NONE, .rule = swing_is_over})},
    [STATE_ATTACK_1] = {
        .parent = STATE_SWING, EXITS({.to = STATE_ATTACK_2, .rule = combo_goes_on})},
    [STATE_ATTACK_2] = {
        .parent = STATE_SWING, .enter = chain,
        EXITS({.to = STATE_ATTACK_3, .rule = combo_goes_on})},
    [STATE_ATTACK_3] = {.parent = STATE_SWING},
}};
// clang-format on
