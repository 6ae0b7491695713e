#include "app/window/player_input.h"

#include "sim/read_player.h"

static bool is_toggled(const KeySettings *keys, Action action)
{
    return (action == ACTION_RUN && keys->toggle_run) ||
           (action == ACTION_CROUCH && keys->toggle_crouch);
}

// A bit for each of the player's actions that a button is bound to.
static uint32_t actions_of(const KeySettings *keys, Button button)
{
    uint32_t actions = 0;
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        if (button_is_bound(keys, button, action))
            actions |= 1U << action;
    return actions;
}

static uint32_t pressed_actions(const PlayerInput *input, const KeySettings *keys)
{
    uint32_t actions = 0;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        if (input->down[button])
            actions |= actions_of(keys, button);
    return actions;
}

void player_input_set(PlayerInput *input, Session *session, Button button, bool down)
{
    if (input->down[button] == down)
        return;
    const KeySettings *keys = config_keys(session->game->world->config);
    const uint32_t actions = actions_of(keys, button);
    if (down && actions)
        session_wake(session);
    input->down[button] = down;
    session->pressed = pressed_actions(input, keys);
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++) {
        if (!(actions >> action & 1U))
            continue;
        if (!is_toggled(keys, action))
            session_hold(session, action, session->pressed >> action & 1U);
        else if (down)
            session_hold(session, action, !session_is_holding(session, action));
    }
}

void player_input_release_all(PlayerInput *input, Session *session)
{
    for (Button button = 0; button < BUTTON_COUNT; button++)
        player_input_set(input, session, button, false);
}

void player_input_shift_slot(Session *session, int places)
{
    const int selected = GET(session->game->world, Player, game_player(session->game))->selected;
    const int slot = (selected + places % QUICK_SLOTS + QUICK_SLOTS) % QUICK_SLOTS;
    session_order(session, (Order){.type = ORDER_SELECT, .quick_slot = slot});
}

void player_input_turn(Session *session, float yaw, float pitch)
{
    const World *world = session->game->world;
    const Entity player = game_player(session->game);
    if (!is_alive(world, player))
        return;
    const Order look = {
        .type = ORDER_LOOK,
        .look = {.yaw = angle_wrap(GET(world, Body, player)->yaw + yaw),
                 .pitch = clamp(GET(world, Player, player)->pitch + pitch, -90, 90)}};
    session_order(session, look);
}

// What is left of an angle, beyond the slack that keeps the view still while a creature fidgets.
static float beyond_slack(float angle)
{
    const float slack = 9;
    const float left = angle - clamp(angle, -slack, slack);
    return fabsf(left) < 1 ? 0 : left;
}

void player_input_turn_after(Session *session, Entity entity, float aside, float seconds)
{
    const World *world = session->game->world;
    const Entity player = game_player(session->game);
    const vec3s towards = glms_vec3_sub(middle_of(world, entity), eye_of(world, player));
    const float rise = glm_deg(atan2f(towards.y, vec2_length(flat(towards))));
    const float yaw =
        beyond_slack(angle_between(GET(world, Body, player)->yaw, yaw_of(flat(towards)) + aside));
    const float pitch = beyond_slack(rise - GET(world, Player, player)->pitch);
    const float share = min_float(3 * seconds, 1);
    if (yaw != 0 || pitch != 0)
        player_input_turn(session, share * yaw, share * pitch);
}
