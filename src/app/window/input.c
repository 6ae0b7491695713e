#include "app/window/input.h"

#include "app/window/bindings.h"
#include "app/window/hotkeys.h"
#include "app/window/text_input.h"
#include "sim/read_creature.h"
#include "ui/screens/ending.h"

#define PAD_POINTER_SPEED 900.0f // points a second
#define LOOKING_ROUND_TIME 3.0f  // seconds after a turn, until the view follows a golem again

void input_start(Input *input, Screens *screens, Display *display)
{
    *input = (Input){.screens = screens, .display = display};
    text_input_start(input);
    devices_start(&input->devices);
}

void input_stop(Input *input)
{
    devices_stop(&input->devices);
    text_input_stop(input);
}

static void run_binding(Session *session, Button button)
{
    const char *bound = commands_bound_to(session, button);
    if (!bound)
        return;
    char *lines = string_clone(bound);
    char *cursor = lines;
    for (const char *line; (line = string_next_line(&cursor));)
        session_submit(session, line);
    free(lines);
}

// Locking or unlocking the pointer reports one jump.
static bool is_settled(const Input *input)
{
    return input->settled_focus == input->screens->focus_changes;
}

static void follow_mouse(Input *input, const InputEvent *event)
{
    if (is_settled(input))
        input->turn = vec2_along(input->turn, event->motion, input_keys(input)->mouse_sensitivity);
}

static bool is_press(const InputEvent *event)
{
    return event->type == INPUT_PRESS;
}

static bool is_release(const InputEvent *event)
{
    return event->type == INPUT_RELEASE;
}

static bool is_key(const InputEvent *event)
{
    return event->button != NO_BUTTON && !button_is_mouse(event->button);
}

static void pass_to_player(Input *input, const InputEvent *event)
{
    Screens *screens = input->screens;
    const Button button = event->button;
    if (is_press(event))
        run_binding(screens->session, button);
    if (event->type == INPUT_MOTION)
        follow_mouse(input, event);
    else if (event->type == INPUT_WHEEL)
        player_input_shift_slot(screens->session, -event->wheel);
    else if (is_press(event) || is_release(event))
        player_input_set(&screens->play, screens->session, button, is_press(event));
}

// The mouse is the panel's, and turns the view while its right button is held. The keys are the
// camera's while that flies, and otherwise the player's.
static void pass_to_lab(Input *input, const InputEvent *event)
{
    Screens *screens = input->screens;
    const Button button = event->button;
    if (event->type == INPUT_MOTION && event->right_is_held)
        follow_mouse(input, event);
    if (!is_key(event)) {
        gui_handle(&screens->lab.gui, event);
        return;
    }
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        if (input_is_bound(input, button, action))
            free_camera_steer(&screens->lab_camera, action, !is_release(event));
    const bool walks = is_press(event) && !screens_lab_has_camera(screens);
    if (walks || is_release(event))
        player_input_set(&screens->play, screens->session, button, walks);
}

static void pass_to_pack(Input *input, const InputEvent *event)
{
    Session *session = input->screens->session;
    if (session_is_watching(session))
        return;
    const UiContext ui = display_ui(input->display, session->game);
    Text remark = {0};
    const bool was_typing = screens_are_typing(input->screens);
    pack_panel_handle(&input->screens->pack, session->game, &ui, event, &remark);
    // The letter of the key that begins a search is no part of it.
    input->text.is_muted |= is_key(event) && !was_typing && screens_are_typing(input->screens);
    if (remark.length > 0)
        announce(session->announcer, TONE_PLAIN, "%s", remark.bytes);
    text_free(&remark);
    if (input->screens->pack.is_done)
        screens_open(input->screens, SCREEN_NONE);
    else if (input->screens->pack.wants_build_menu)
        screens_open(input->screens, SCREEN_BUILD);
}

static void pass_to_build_menu(Input *input, const InputEvent *event)
{
    Screens *screens = input->screens;
    if (event->type == INPUT_MOTION && !is_settled(input))
        return;
    const UiContext ui = display_ui(input->display, screens->session->game);
    const KindId piece = build_panel_handle(&screens->build, &ui, event);
    if (piece == NO_SECTION)
        return;
    player_input_choose(screens->session, piece);
    screens_open(screens, SCREEN_NONE);
}

static void pass_to_sign(Screens *screens, const InputEvent *event)
{
    const SignOutcome outcome = sign_panel_handle(&screens->sign, event);
    if (outcome == SIGN_IS_WRITTEN)
        session_order(screens->session, sign_panel_order(&screens->sign));
    if (outcome != SIGN_STAYS_OPEN)
        screens_open(screens, SCREEN_NONE);
}

static void pass_to_map(Input *input, const InputEvent *event)
{
    Screens *screens = input->screens;
    const UiContext ui = display_ui(input->display, screens->session->game);
    Order order;
    vec3s place;
    if (input_is_shared(input) && map_panel_pings(&screens->map, &ui, event, &place))
        session_say(screens->session, (ChatLine){.type = CHAT_PING, .place = place});
    else if (!session_is_watching(screens->session) &&
             map_panel_handle(&screens->map, &ui, event, &order))
        session_order(screens->session, order);
    if (screens->map.is_typing)
        SDL_StartTextInput(); // now, or what is typed in the rest of this frame would be lost
}

// As in the lab, the right button turns the view.
static void pass_to_companion(Input *input, const InputEvent *event)
{
    if (event->type == INPUT_MOTION && event->right_is_held)
        follow_mouse(input, event);
    companion_panel_handle(&input->screens->companion, input_keys(input), event);
}

static void pass_to_photo(Input *input, const InputEvent *event, Requests *requests)
{
    Screens *screens = input->screens;
    if (event->type == INPUT_MOTION)
        follow_mouse(input, event);
    else if (event->type == INPUT_WHEEL)
        photo_zoom(&screens->photo, event->wheel);
    if (!is_press(event) && !is_release(event))
        return;
    const PhotoRequest request =
        photo_handle(&screens->photo, input_keys(input), event->button, is_press(event));
    if (request == PHOTO_TAKE)
        requests_add(requests, REQUEST_SCREENSHOT);
    else if (request == PHOTO_TOGGLE_TIME)
        screens->session->is_frozen ^= true;
    else if (request == PHOTO_LEAVE)
        screens_step_out_of_photo(screens);
}

static void pass_to_ending(Screens *screens, const InputEvent *event)
{
    if (is_press(event) && button_confirms(event->button))
        screens->ending_seconds = ending_skip(screens->ending_seconds);
}

static void pass_to_chat(Screens *screens, const InputEvent *event)
{
    Text said = {0};
    if (chat_box_handle(&screens->chat, event, &said))
        screens_set_chat(screens, false);
    if (said.length > 0 && said.bytes[0] == '/') {
        session_submit(screens->session, said.bytes + 1);
    } else if (said.length > 0) {
        ChatLine line = {.type = CHAT_SAID};
        string_copy(line.text, sizeof line.text, said.bytes);
        session_say(screens->session, line);
    }
    text_free(&said);
}

static void pass_to_console(Session *session, const InputEvent *event)
{
    Terminal *terminal = &session->announcer->terminal;
    terminal_handle(terminal, session->console, event);
    for (int i = 0; i < terminal->submitted.count; i++)
        session_submit(session, terminal->submitted.items[i]);
    strings_free(&terminal->submitted);
}

static void pass_to_screen(Input *input, const InputEvent *event, Requests *requests)
{
    Screens *screens = input->screens;
    switch (screens->open) {
    case SCREEN_PACK:
        pass_to_pack(input, event);
        break;
    case SCREEN_BUILD:
        pass_to_build_menu(input, event);
        break;
    case SCREEN_MAP:
        pass_to_map(input, event);
        break;
    case SCREEN_JOURNAL:
        gui_handle(&screens->journal.gui, event);
        break;
    case SCREEN_COMPANION:
        pass_to_companion(input, event);
        break;
    case SCREEN_LAB:
        pass_to_lab(input, event);
        break;
    case SCREEN_ENDING:
        pass_to_ending(screens, event);
        break;
    case SCREEN_SIGN:
        pass_to_sign(screens, event);
        break;
    case SCREEN_PHOTO:
        pass_to_photo(input, event, requests);
        break;
    case SCREEN_VIEWER:
        gui_handle(&screens->viewer.gui, event);
        break;
    case SCREEN_NONE:
    case SCREEN_COUNT:
        break;
    }
}

static void pass_to_focus(Input *input, const InputEvent *event, Requests *requests)
{
    Screens *screens = input->screens;
    switch (screens_focus(screens)) {
    case FOCUS_PLAY:
        pass_to_player(input, event);
        break;
    case FOCUS_SCREEN:
        pass_to_screen(input, event, requests);
        break;
    case FOCUS_MENU:
        menu_handle(&screens->menu, event, requests);
        break;
    case FOCUS_CHAT:
        pass_to_chat(screens, event);
        break;
    case FOCUS_CONSOLE:
        pass_to_console(screens->session, event);
        break;
    }
}

// Gives the event the pointer's place in points, and notes which device is in the player's hands.
static void follow_device(Input *input, InputEvent *event)
{
    Display *display = input->display;
    const bool is_of_mouse = event_is_of_mouse(event);
    if (is_press(event))
        display->uses_pad = event->is_from_pad;
    if (event->is_from_pad ? !is_release(event) : is_of_mouse && is_settled(input))
        pointer_give_to_pad(&display->pointer, event->is_from_pad);
    event->point = is_of_mouse
                       ? pointer_from_mouse(&display->window, &display->canvas, event->point)
                       : display_pointer(display);
}

// An event goes to the first that takes it: text input, the window, a hotkey, or the focus.
static void handle(Input *input, InputEvent event, Requests *requests)
{
    follow_device(input, &event);
    if (event.type == INPUT_MOTION && !event.is_from_pad && input->display->pointer.is_pads)
        return; // the mouse's hidden pointer has only jumped, and must not take a menu's focus
    const TextVerdict verdict = text_input_judge(input, &event);
    if (verdict == TEXT_IS_DROPPED)
        return;
    if (verdict == TEXT_CLOSES_CONSOLE)
        screens_set_console(input->screens, false);
    else if (event.type == INPUT_CLOSE || event.type == INPUT_TERMINATE)
        requests_add(requests, event.type == INPUT_CLOSE ? REQUEST_QUIT : REQUEST_TERMINATE);
    else if (event.type == INPUT_FOCUS_LOST && screens_focus(input->screens) == FOCUS_PLAY)
        screens_open_menu(input->screens);
    else if (!hotkeys_handle(input, &event, requests))
        pass_to_focus(input, &event, requests);
}

bool input_take(Input *input, Requests *requests)
{
    InputEvent event;
    if (!devices_next(&input->devices, &event))
        return false;
    handle(input, event, requests);
    return true;
}

void input_begin_frame(Input *input)
{
    input->focus_at_frame_start = input->screens->focus_changes;
    screens_follow_world(input->screens);
    text_input_follow_focus(input);
}

// The right stick looks, in play and beside a golem's panel, and turns the viewer's model. Where
// there is a pointer, the left one moves it.
static void follow_sticks(Input *input, float seconds, Requests *requests)
{
    const Gamepads *pads = &input->devices.pads;
    const Screen open = input->screens->open;
    if (screens_lock_pointer(input->screens) ||
        (screens_focus(input->screens) == FOCUS_SCREEN &&
         (open == SCREEN_COMPANION || open == SCREEN_VIEWER)))
        input->turn = vec2_along(input->turn, gamepads_stick(pads, RIGHT_STICK),
                                 input_keys(input)->stick_sensitivity * seconds);
    const Vec2 step = vec2_scale(gamepads_stick(pads, LEFT_STICK), PAD_POINTER_SPEED * seconds);
    if (!screens_have_pad_pointer(input->screens) || vec2_is_zero(step))
        return;
    pointer_give_to_pad(&input->display->pointer, true);
    pointer_move(&input->display->pointer, &input->display->canvas, step);
    handle(input, (InputEvent){.type = INPUT_MOTION, .is_from_pad = true}, requests);
}

// The turns of a whole frame make one order.
static void turn_view(Input *input)
{
    Screens *screens = input->screens;
    if (vec2_is_zero(input->turn))
        return;
    const float yaw = input->turn.x;
    const float pitch = input_keys(input)->invert_look ? input->turn.z : -input->turn.z;
    input->turn = (Vec2){0, 0};
    if (screens->open == SCREEN_PHOTO)
        photo_turn(&screens->photo, &screens->orbit, yaw, pitch);
    else if (screens->open == SCREEN_VIEWER)
        model_viewer_turn(&screens->viewer, (Vec2){yaw, -pitch});
    else if (screens_lab_has_camera(screens))
        free_camera_turn(&screens->lab_camera, yaw, pitch);
    else
        player_input_turn(screens->session, yaw, pitch);
}

// A golem that is told to work walks off, so the view goes after it, in the room beside its panel.
static void follow_companion(Input *input, float seconds)
{
    const Screens *screens = input->screens;
    const Game *game = screens->session->game;
    const bool is_open = screens->open == SCREEN_COMPANION;
    const Entity companion = is_open ? opened_companion(game->world, game_player(game)) : NOBODY;
    if (!is_open)
        input->since_turn = LOOKING_ROUND_TIME;
    else
        input->since_turn = vec2_is_zero(input->turn) ? input->since_turn + seconds : 0;
    if (!companion.id || screens_focus(screens) != FOCUS_SCREEN ||
        input->since_turn < LOOKING_ROUND_TIME || screens->companion.ring_reach > 0 ||
        screens->companion.held_ring > 0)
        return;
    const float spread = tanf(glm_rad(config_video(game->world->config)->field_of_view / 2));
    const float aside =
        glm_deg(atanf(spread * COMPANION_PANEL_WIDTH / input->display->canvas.height));
    player_input_turn_after(screens->session, companion, aside, seconds);
}

void input_end_frame(Input *input, float seconds, Requests *requests)
{
    follow_sticks(input, seconds, requests);
    follow_companion(input, seconds);
    turn_view(input);
    input->settled_focus = input->focus_at_frame_start;
}
