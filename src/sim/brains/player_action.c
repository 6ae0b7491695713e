// What a player does in a fight, whatever their legs are doing: a combo of three swings, a heavy
// blow, a block or a dodge.
#include "sim/brains/player_action.h"

#include "sim/change/intent.h"
#include "sim/change/poise.h"
#include "sim/change/publish.h"
#include "sim/query/combat.h"
#include "sim/query/player.h"

static const Kind *tool_of(const Actor *actor)
{
    return config_kind(actor->world->config, tool_in_hand(actor->world, actor->entity));
}

static float time_left(const Actor *actor)
{
    const Weapon *weapon = &tool_of(actor)->weapon;
    return max_float(player_windup(actor->world, actor->entity) + weapon->live_time +
                         weapon->recovery_time,
                     actor->player->swing_time) -
           seconds_since(actor->world, actor->player->action.entered);
}

static bool has_free_hands(const Actor *actor)
{
    const Kind *held = kind_in_hand(actor->world, actor->entity);
    const bool is_building = piece_in_hand(actor->world, actor->entity) != NO_SECTION ||
                             GET(actor->world, Builder, actor->entity)->drag.kind != NO_SECTION;
    return !is_building && (!held || held->weapon.cast_range == 0) &&
           is_alive(actor->world, actor->entity);
}

// To cut a swing short with a block or a dodge does not bring the next one any sooner.
static bool can_swing(const Actor *actor)
{
    const World *world = actor->world;
    const KindId move = move_of(world->config, tool_of(actor));
    return has_free_hands(actor) &&
           seconds_since(world, GET(world, Swing, actor->entity)->started) >
               actor->player->swing_time - TICK_SECONDS &&
           (move == NO_SECTION || can_make_move(world, actor->entity, move));
}

static Verdict affords(const Actor *actor, bool wants, float stamina)
{
    return provided(verdict(RULE_INPUT, wants),
                    verdict(RULE_STAMINA, can_afford(actor->world, actor->entity, stamina)));
}

static bool is_blocking(const Actor *actor)
{
    return actor->player->action.state == STATE_BLOCK;
}

static Verdict wants_to_attack(const Actor *actor)
{
    return verdict(RULE_INPUT, player_holds(actor->player, ACTION_ATTACK) && can_swing(actor));
}

static Verdict wants_heavy_blow(const Actor *actor)
{
    const Config *config = actor->world->config;
    const bool asks = player_holds(actor->player, ACTION_HEAVY) ||
                      (is_blocking(actor) && player_pressed(actor->player, ACTION_ATTACK));
    return affords(actor,
                   asks && can_swing(actor) && move_of(config, tool_of(actor)) == NO_SECTION &&
                       config_find_kind(config, tool_of(actor)->weapon.ammo, FOR_ITEMS) ==
                           NO_SECTION,
                   actor->kind->survival.heavy_cost);
}

static Verdict wants_to_block(const Actor *actor)
{
    return provided(verdict(RULE_INPUT, player_holds(actor->player, ACTION_BLOCK) &&
                                            has_free_hands(actor) &&
                                            tool_of(actor)->weapon.block > 0),
                    verdict(RULE_STAMINA, !actor->player->winded));
}

// The button that raises the guard may still be down from before a heavy blow.
static Verdict raises_guard(const Actor *actor)
{
    return provided(verdict(RULE_INPUT, player_pressed(actor->player, ACTION_BLOCK)),
                    wants_to_block(actor));
}

static Verdict lowers_guard(const Actor *actor)
{
    Verdict wish = wants_to_block(actor);
    wish.holds = !wish.holds;
    wish.rule = RULE_INPUT;
    return wish;
}

static Verdict wants_to_dodge(const Actor *actor)
{
    const Player *player = actor->player;
    const bool asks = player_pressed(player, ACTION_DODGE) ||
                      (is_blocking(actor) && player_pressed(player, ACTION_JUMP));
    return affords(actor,
                   asks && player->grounded && !player->noclip &&
                       actor->machine->state != STATE_SWIM && is_alive(actor->world, actor->entity),
                   actor->kind->survival.dodge_cost);
}

static Verdict dodge_is_over(const Actor *actor)
{
    return verdict(RULE_SWING_OVER, seconds_since(actor->world, actor->player->dodged_at) >=
                                        actor->kind->survival.dodge_time);
}

static Verdict swing_is_over(const Actor *actor)
{
    return verdict(RULE_SWING_OVER,
                   time_left(actor) < TICK_SECONDS / 2 || !is_alive(actor->world, actor->entity));
}

static Verdict combo_goes_on(const Actor *actor)
{
    return provided(
        verdict(RULE_INPUT, actor->player->queued_swings > 0 &&
                                is_alive(actor->world, actor->entity) &&
                                move_of(actor->world->config, tool_of(actor)) == NO_SECTION),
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
    world_sound(actor->world, actor->entity,
                actor->player->action.state == STATE_HEAVY ? "heavy_swing"
                                                           : tool_of(actor)->voice.attack_sound);
}

static void begin_heavy_blow(Actor *actor)
{
    player_spend(actor->world, actor->entity, actor->kind->survival.heavy_cost);
}

// A guard that is flapped up and down parries nothing.
static void begin_block(Actor *actor)
{
    const float least_pause = 0.4f;
    Player *player = actor->player;
    player->guarded_at =
        seconds_since(actor->world, player->lowered_at) >= least_pause ? actor->world->tick : NEVER;
}

static void end_block(Actor *actor)
{
    actor->player->lowered_at = actor->world->tick;
}

static void slow_down(Actor *actor)
{
    if (is_blocking(actor) || actor->player->draw > 0)
        actor->intent->speed = min_float(actor->intent->speed, actor->kind->survival.crouch_speed);
}

static void begin_dodge(Actor *actor)
{
    Player *player = actor->player;
    player->dodge = actor->intent->going == GOING_NOWHERE ? yaw_direction(actor->body->yaw + 180)
                                                          : actor->intent->aim;
    player->dodged_at = actor->world->tick;
    player_spend(actor->world, actor->entity, actor->kind->survival.dodge_cost);
    poise_root(actor->world, actor->entity, 0);
    world_sound(actor->world, actor->entity, "dodge");
    world_deed(actor->world, actor->entity, DEED_DODGE, NO_SECTION);
}

static void dash(Actor *actor)
{
    if (is_alive(actor->world, actor->entity))
        actor_go_along(actor, actor->player->dodge, actor->kind->survival.dodge_speed,
                       actor->intent->yaw);
}

static void end_swing(Actor *actor)
{
    GET(actor->world, Swing, actor->entity)->pending = false;
    actor->player->draw = 0;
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
        EXITS({.to = STATE_DODGE, .rule = wants_to_dodge},
              {.to = STATE_HEAVY, .rule = wants_heavy_blow},
              {.to = STATE_BLOCK, .rule = wants_to_block},
              {.to = STATE_ATTACK_1, .rule = wants_to_attack})},
    [STATE_SWING] = {
        .enter = begin_swing, .exit = end_swing, .handle_input = listen_for_combo, .update = slow_down,
        EXITS({.to = STATE_DODGE, .rule = wants_to_dodge},
              {.to = STATE_BLOCK, .rule = raises_guard},
              {.to = STATE_NONE, .rule = swing_is_over})},
    [STATE_ATTACK_1] = {
        .parent = STATE_SWING, EXITS({.to = STATE_ATTACK_2, .rule = combo_goes_on})},
    [STATE_ATTACK_2] = {
        .parent = STATE_SWING, .enter = chain,
        EXITS({.to = STATE_ATTACK_3, .rule = combo_goes_on})},
    [STATE_ATTACK_3] = {.parent = STATE_SWING},
    [STATE_HEAVY] = {.parent = STATE_SWING, .enter = begin_heavy_blow},
    [STATE_BLOCK] = {
        .enter = begin_block, .exit = end_block, .update = slow_down,
        EXITS({.to = STATE_DODGE, .rule = wants_to_dodge},
              {.to = STATE_HEAVY, .rule = wants_heavy_blow},
              {.to = STATE_NONE, .rule = lowers_guard})},
    [STATE_DODGE] = {
        .enter = begin_dodge, .update = dash,
        EXITS({.to = STATE_NONE, .rule = dodge_is_over})},
}};
// clang-format on
