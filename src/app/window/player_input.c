#include "app/window/player_input.h"

#include "app/window/bindings.h"
#include "sim/read_player.h"
#include "ui/widgets/catalogue.h"

static bool is_toggled(const KeySettings *keys, Action action)
{
    return (action == ACTION_RUN && keys->toggle_run) ||
           (action == ACTION_CROUCH && keys->toggle_crouch);
}

static uint32_t pressed_actions(const PlayerInput *input)
{
    ActionSet actions = 0;
    for (Button button = 0; button < BUTTON_COUNT; button++)
        actions |= input->held[button];
    return (uint32_t)actions;
}

void player_input_set(PlayerInput *input, Session *session, Button button, bool down)
{
    if ((input->held[button] != 0) == down)
        return;
    const KeySettings *keys = config_keys(session->game->world->config);
    const ActionSet actions =
        down ? bindings_of(session, button) & (ACTION_BIT(PLAYER_ACTION_COUNT) - 1)
             : input->held[button];
    if (down && actions)
        session_wake(session);
    input->held[button] = down ? actions : 0;
    session->pressed = pressed_actions(input);
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++) {
        if (!(actions & ACTION_BIT(action)))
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

void player_input_choose(Session *session, KindId piece)
{
    session_order(session, (Order){.type = ORDER_CHOOSE, .item.kind = piece});
}

void player_input_shift_slot(Session *session, int places)
{
    const World *world = session->game->world;
    const Entity player = game_player(session->game);
    if (is_building_from_menu(session)) {
        player_input_choose(
            session, catalogue_step(world->config, GET(world, Builder, player)->choice, places));
        return;
    }
    const int selected = GET(world, Player, player)->selected;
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
