#include "app/window/input.h"

#include "app/window/bindings.h"
#include "app/window/hotkeys.h"
#include "sim/read_creature.h"
#include "ui/book_view.h"
#include "ui/ending.h"

#define PAD_POINTER_SPEED 900.0f // points a second
#define LOOKING_ROUND_TIME 3.0f

// SDL reads a whole frame's keys before any is handled, and drops their text unless text input is
// already on. So it is switched on as a key arrives that may lead to typing, or quick typing would
// be lost.
static int SDLCALL anticipate_typing(void *context, SDL_Event *event)
{
    const Input *input = context;
    if (event->type != SDL_KEYDOWN)
        return 0;
    const Button button = button_of_event(event);
    if (input_is_bound(input, button, ACTION_CONSOLE) ||
        input_is_bound(input, button, ACTION_PACK) ||
        (input_is_shared(input) && input_is_bound(input, button, ACTION_CHAT)) ||
        (button == SEARCH_KEY && input->screens->open == SCREEN_PACK))
        SDL_StartTextInput();
    return 0;
}

void input_start(Input *input, Screens *screens, Display *display)
{
    *input = (Input){.screens = screens, .display = display};
    SDL_AddEventWatch(anticipate_typing, input);
    gamepad_start();
}

void input_stop(Input *input)
{
    gamepad_stop(&input->pad);
    SDL_DelEventWatch(anticipate_typing, input);
}

static void run_binding(Session *session, Button button)
{
    ARRAY_EACH (const Alias, binding, session->console->bindings) {
        if (button_named(binding->name) != button)
            continue;
        char *lines = string_clone(binding->lines);
        char *cursor = lines;
        for (const char *line; (line = string_next_line(&cursor));)
            session_submit(session, line);
        free(lines);
    }
}

static void follow_mouse(Input *input, const SDL_MouseMotionEvent *motion)
{
    if (input->settled_focus == input->screens->focus_changes)
        input->turn = vec2_along(input->turn, (Vec2){(float)motion->xrel, (float)motion->yrel},
                                 input_keys(input)->mouse_sensitivity);
}

// True if a button has gone down, and is not only repeating.
static bool is_press(const SDL_Event *event)
{
    return (event->type == SDL_KEYDOWN && !event->key.repeat) || event->type == SDL_MOUSEBUTTONDOWN;
}

static bool is_release(const SDL_Event *event)
{
    return event->type == SDL_KEYUP || event->type == SDL_MOUSEBUTTONUP;
}

static bool is_key(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
}

static void pass_to_player(Input *input, const SDL_Event *event)
{
    Screens *screens = input->screens;
    const Button button = button_of_event(event);
    if (is_press(event))
        run_binding(screens->session, button);
    if (event->type == SDL_MOUSEMOTION)
        follow_mouse(input, &event->motion);
    else if (event->type == SDL_MOUSEWHEEL)
        player_input_shift_slot(screens->session, -event->wheel.y);
    else if (button != NO_BUTTON && (is_press(event) || is_release(event)))
        player_input_set(&screens->play, screens->session, button, is_press(event));
}

// The mouse is the panel's, and turns the view while its right button is held. The keys are the
// camera's while that flies, and otherwise the player's.
static void pass_to_lab(Input *input, const SDL_Event *event)
{
    Screens *screens = input->screens;
    const Button button = button_of_event(event);
    if (event->type == SDL_MOUSEMOTION && event->motion.state & SDL_BUTTON_RMASK)
        follow_mouse(input, &event->motion);
    if (!is_key(event)) {
        gui_handle(&screens->lab.gui, event, display_pointer_at(input->display, event));
        return;
    }
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        if (input_is_bound(input, button, action))
            free_camera_steer(&screens->lab_camera, action, event->type == SDL_KEYDOWN);
    const bool walks = is_press(event) && !screens_lab_has_camera(screens);
    if (button != NO_BUTTON && (walks || is_release(event)))
        player_input_set(&screens->play, screens->session, button, walks);
}

static void pass_to_pack(Input *input, const SDL_Event *event)
{
    Session *session = input->screens->session;
    if (session_is_watching(session))
        return;
    const Easel easel = display_easel(input->display, session->game);
    const PackEvent happened = {.event = event,
                                .pointer = display_pointer_at(input->display, event),
                                .shifted = input->shifted};
    Text remark = {0};
    const bool was_typing = screens_are_typing(input->screens);
    pack_panel_handle(&input->screens->pack, session->game, &easel, happened, &remark);
    // The letter of the key that begins a search is no part of it.
    input->swallow_text |= is_key(event) && !was_typing && screens_are_typing(input->screens);
    if (remark.length > 0)
        announce(session->announcer, TONE_PLAIN, "%s", remark.bytes);
    text_free(&remark);
    if (input->screens->pack.is_done)
        screens_open(input->screens, SCREEN_NONE);
    else if (input->screens->pack.wants_build_menu)
        screens_open(input->screens, SCREEN_BUILD);
}

// The jump that the pointer reports as it is unlocked must not move the cursor.
static void pass_to_build_menu(Input *input, const SDL_Event *event)
{
    Screens *screens = input->screens;
    if (event->type == SDL_MOUSEMOTION && input->settled_focus != screens->focus_changes)
        return;
    const Easel easel = display_easel(input->display, screens->session->game);
    const KindId piece = build_panel_handle(&screens->build, &easel, event,
                                            display_pointer_at(input->display, event));
    if (piece == NO_SECTION)
        return;
    player_input_choose(screens->session, piece);
    screens_open(screens, SCREEN_NONE);
}

static void pass_to_sign(Screens *screens, const SDL_Event *event)
{
    const SignOutcome outcome = sign_panel_handle(&screens->sign, event);
    if (outcome == SIGN_IS_WRITTEN)
        session_order(screens->session, sign_panel_order(&screens->sign));
    if (outcome != SIGN_STAYS_OPEN)
        screens_open(screens, SCREEN_NONE);
}

// A pad's button comes with no position, so it acts where the pointer is.
static void pass_to_map(Input *input, const SDL_Event *event)
{
    Screens *screens = input->screens;
    const Easel easel = display_easel(input->display, screens->session->game);
    const vec2s pointer =
        is_key(event) ? display_pointer(input->display) : display_pointer_at(input->display, event);
    Order order;
    vec3s place;
    if (input_is_shared(input) && map_panel_pings(&screens->map, &easel, event, pointer, &place))
        session_say(screens->session, (ChatLine){.type = CHAT_PING, .place = place});
    else if (!session_is_watching(screens->session) &&
             map_panel_handle(&screens->map, &easel, event, pointer, &order))
        session_order(screens->session, order);
    if (screens->map.is_typing)
        SDL_StartTextInput(); // now, or what is typed in the rest of this frame would be lost
}

// As in the lab, the right button turns the view.
static void pass_to_companion(Input *input, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION && event->motion.state & SDL_BUTTON_RMASK)
        follow_mouse(input, &event->motion);
    companion_panel_handle(&input->screens->companion, input_keys(input), event,
                           display_pointer_at(input->display, event));
}

static void pass_to_photo(Input *input, const SDL_Event *event, Requests *requests)
{
    Screens *screens = input->screens;
    if (event->type == SDL_MOUSEMOTION)
        follow_mouse(input, &event->motion);
    else if (event->type == SDL_MOUSEWHEEL)
        photo_zoom(&screens->photo, event->wheel.y);
    if (!is_press(event) && !is_release(event))
        return;
    const PhotoWish wish =
        photo_handle(&screens->photo, input_keys(input), button_of_event(event), is_press(event));
    if (wish == PHOTO_TAKE)
        requests_add(requests, REQUEST_SCREENSHOT);
    else if (wish == PHOTO_TOGGLE_TIME)
        screens->session->is_frozen ^= true;
    else if (wish == PHOTO_LEAVE)
        screens_step_out_of_photo(screens);
}

static void pass_to_ending(Screens *screens, const SDL_Event *event)
{
    if (is_press(event) && button_confirms(button_of_event(event)))
        screens->ending_seconds = ending_skip(screens->ending_seconds);
}

static void pass_to_chat(Screens *screens, const SDL_Event *event)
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

static void pass_to_focus(Input *input, const SDL_Event *event, Requests *requests)
{
    Screens *screens = input->screens;
    const Session *session = screens->session;
    const Focus focus = screens_focus(screens);
    if (focus == FOCUS_PLAY)
        pass_to_player(input, event);
    else if (focus == FOCUS_CONSOLE)
        terminal_handle(&session->announcer->terminal, session->console, event);
    else if (focus == FOCUS_CHAT)
        pass_to_chat(screens, event);
    else if (focus == FOCUS_MENU)
        menu_handle(&screens->menu, event, display_pointer_at(input->display, event), requests);
    else if (screens->open == SCREEN_LAB)
        pass_to_lab(input, event);
    else if (screens->open == SCREEN_PACK)
        pass_to_pack(input, event);
    else if (screens->open == SCREEN_BUILD)
        pass_to_build_menu(input, event);
    else if (screens->open == SCREEN_MAP)
        pass_to_map(input, event);
    else if (screens->open == SCREEN_SIGN)
        pass_to_sign(screens, event);
    else if (screens->open == SCREEN_COMPANION)
        pass_to_companion(input, event);
    else if (screens->open == SCREEN_PHOTO)
        pass_to_photo(input, event, requests);
    else if (screens->open == SCREEN_ENDING)
        pass_to_ending(screens, event);
    else if (screens->open == SCREEN_VIEWER)
        gui_handle(&screens->viewer.gui, event, display_pointer_at(input->display, event));
    else if (screens->open == SCREEN_JOURNAL)
        gui_handle(&screens->journal.gui, event, display_pointer_at(input->display, event));
}

// SDL has one event for a closed window and for a signal, and only the first has a player to ask.
static void handle_window_event(Input *input, const SDL_Event *event, Requests *requests)
{
    const int change = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (event->type == SDL_QUIT) {
        requests_add(requests, input->closing ? REQUEST_QUIT : REQUEST_TERMINATE);
        input->closing = false;
    } else if (change == SDL_WINDOWEVENT_CLOSE) {
        input->closing = true;
    } else if (change == SDL_WINDOWEVENT_FOCUS_LOST &&
               screens_focus(input->screens) == FOCUS_PLAY) {
        screens_open_menu(input->screens);
    }
}

void input_handle(Input *input, const SDL_Event *event, Requests *requests)
{
    const Button button = button_of_event(event);
    gamepad_handle(&input->pad, event);
    if (is_key(event))
        input->shifted = event->key.keysym.mod & KMOD_SHIFT;
    if (is_press(event) && button != SDL_SCANCODE_ESCAPE) // which a pad's Start is too
        input->display->uses_pad = button >= FIRST_PAD_BUTTON;
    if (event->type == SDL_KEYUP || is_press(event))
        input->swallow_text = false;
    if (event->type == SDL_TEXTINPUT && input->swallow_text)
        return;
    handle_window_event(input, event, requests);
    if (is_press(event) && !screens_are_typing(input->screens) &&
        hotkeys_handle(input, event, requests))
        return;
    pass_to_focus(input, event, requests);
}

// Switching it off drops the text that is still queued, so it is done before a frame's events are
// read.
static void allow_text(const Screens *screens)
{
    const Focus focus = screens_focus(screens);
    const bool wanted = focus == FOCUS_CONSOLE || screens_are_typing(screens) ||
                        (focus == FOCUS_MENU && menu_takes_text(&screens->menu));
    if (wanted && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!wanted && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

void input_begin_frame(Input *input)
{
    input->focus_at_frame_start = input->screens->focus_changes;
    screens_follow_world(input->screens);
    allow_text(input->screens);
}

// The right stick looks, in play and beside a golem's panel, and turns the viewer's model. Out of
// play the left one moves the pointer, except in the build menu, where it moves from card to card.
static void follow_sticks(Input *input, float seconds)
{
    const Focus focus = screens_focus(input->screens);
    const bool is_locked = screens_lock_pointer(input->screens);
    const Screen open = input->screens->open;
    if (is_locked || (focus == FOCUS_SCREEN && (open == SCREEN_COMPANION || open == SCREEN_VIEWER)))
        input->turn = vec2_along(input->turn, gamepad_stick(&input->pad, true),
                                 input_keys(input)->stick_sensitivity * seconds);
    if (is_locked || open == SCREEN_BUILD)
        return;
    const Vec2 move = vec2_scale(gamepad_stick(&input->pad, false),
                                 PAD_POINTER_SPEED * input->display->canvas.scale * seconds);
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    if (!vec2_is_zero(move))
        SDL_WarpMouseInWindow(input->display->window.handle, pointer.x + (int)lrintf(move.x),
                              pointer.y + (int)lrintf(move.z));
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
        photo_turn(&screens->photo, &screens->tripod, yaw, pitch);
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
    input->unturned = !is_open                    ? LOOKING_ROUND_TIME
                      : vec2_is_zero(input->turn) ? input->unturned + seconds
                                                  : 0;
    if (!companion.id || screens_focus(screens) != FOCUS_SCREEN ||
        input->unturned < LOOKING_ROUND_TIME || screens->companion.ring_reach > 0 ||
        screens->companion.held_ring > 0)
        return;
    const float spread = tanf(glm_rad(config_video(game->world->config)->field_of_view / 2));
    const float aside =
        glm_deg(atanf(spread * COMPANION_PANEL_WIDTH / input->display->canvas.height));
    player_input_turn_after(screens->session, companion, aside, seconds);
}

void input_end_frame(Input *input, float seconds)
{
    follow_sticks(input, seconds);
    follow_companion(input, seconds);
    turn_view(input);
    input->settled_focus = input->focus_at_frame_start;
}
