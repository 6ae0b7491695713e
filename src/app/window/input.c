#include "app/window/input.h"

#include "app/panels/lab_panel.h"
#include "app/panels/menus.h"
#include "app/window/autosave.h"
#include "app/window/commands.h"
#include "app/window/screens.h"

static const KeySettings *keys_of(const Client *client)
{
    return config_keys(client->game->world->config);
}

static bool is_held_by_any(const Client *client, Action action)
{
    const NameList *bound = &keys_of(client)->bound[action];
    for (int i = 0; i < bound->count; i++)
        if (client->input.down[button_named(bound->entries[i].name)])
            return true;
    return false;
}

static bool is_toggled(const KeySettings *keys, Action action)
{
    return (action == ACTION_RUN && keys->toggle_run) ||
           (action == ACTION_CROUCH && keys->toggle_crouch);
}

static bool is_held(const Client *client, Action action)
{
    const World *world = client->game->world;
    return GET(world, Player, game_player(client->game))->held >> action & 1U;
}

static void set_action(Client *client, Action action, bool held)
{
    if (is_held(client, action) != held)
        client_order(client, (Order){.type = held ? ORDER_PRESS : ORDER_RELEASE, .action = action});
}

// Doing anything after a rewind, or once a recording is over, takes over.
static void wake(Client *client)
{
    if (!client_is_playing_back(client) && (client_is_watching(client) || client->waits_for_player))
        client_take_over(client);
}

static void set_button(Client *client, Button button, bool down)
{
    if (client->input.down[button] == down)
        return;
    for (Action action = 0; down && (int)action < PLAYER_ACTION_COUNT; action++)
        if (button_is_bound(keys_of(client), button, action))
            wake(client);
    client->input.down[button] = down;
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++) {
        const bool toggles = is_toggled(keys_of(client), action);
        if (button_is_bound(keys_of(client), button, action) && (down || !toggles))
            set_action(client, action,
                       toggles ? !is_held(client, action) : is_held_by_any(client, action));
    }
}

void input_restate(Client *client)
{
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        set_action(client, action, is_held_by_any(client, action));
}

static void run_binding(Client *client, Button button)
{
    ARRAY_EACH (const Alias, binding, client->console->bindings) {
        char *lines = button_named(binding->name) == button ? string_clone(binding->lines) : NULL;
        char *cursor = lines;
        for (const char *line; lines && (line = string_next_line(&cursor));)
            ARRAY_PUSH(client->terminal.submitted, string_clone(line));
        free(lines);
    }
}

static void switch_to(Client *client, InputMap map)
{
    for (Button button = 0; button < BUTTON_COUNT; button++)
        set_button(client, button, false);
    if (map == INPUT_CONSOLE)
        client->input.behind_console = client->input.map;
    client->input.map = map;
    client->input.swallow_motion = true;
    SDL_SetRelativeMouseMode(map == INPUT_PLAY ? SDL_TRUE : SDL_FALSE);
}

// Switching it off drops the text that is still queued, so it is done before a frame's events are
// read.
static void allow_text(const Client *client)
{
    const bool wanted = client->input.map == INPUT_CONSOLE ||
                        (client->input.map == INPUT_MENU && client->menu.page == MENU_NEW_WORLD);
    if (wanted != (bool)SDL_IsTextInputActive())
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
}

// SDL reads a whole frame's keys before any is handled, and drops their text unless text input is
// already on. So it is switched on as the console's key arrives, or quick typing would be lost.
static int SDLCALL anticipate_console(void *context, SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN &&
        button_is_bound(keys_of(context), button_of_event(event), ACTION_CONSOLE))
        SDL_StartTextInput();
    return 0;
}

void input_show_menu(Client *client)
{
    switch_to(client, INPUT_MENU);
    menus_turn_to(client, MENU_MAIN);
}

void input_resume(Client *client)
{
    switch_to(client, INPUT_PLAY);
}

void input_start(Client *client)
{
    (client->at_title ? input_show_menu : input_resume)(client);
    SDL_AddEventWatch(anticipate_console, client);
    gamepad_start();
}

void input_stop(Client *client)
{
    gamepad_stop(&client->input.pad);
    SDL_DelEventWatch(anticipate_console, client);
}

vec2s input_point(const Client *client, int x, int y)
{
    const SDL_Point pixel = window_pixel(&client->window, (SDL_Point){x, y});
    return (vec2s){{(float)pixel.x / client->canvas.scale, (float)pixel.y / client->canvas.scale}};
}

void input_pass_to_gui(const Client *client, Gui *gui, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        gui_handle(gui, event, input_point(client, event->motion.x, event->motion.y));
    else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        gui_handle(gui, event, input_point(client, event->button.x, event->button.y));
    else
        gui_handle(gui, event, gui->pointer);
}

vec2s input_pointer(const Client *client)
{
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    return input_point(client, pointer.x, pointer.y);
}

void input_show_screen(Client *client, Screen screen)
{
    Input *input = &client->input;
    const InputMap map = screen == SCREEN_NONE ? INPUT_PLAY : INPUT_SCREEN;
    if (input->screen == SCREEN_PACK && screen != SCREEN_PACK)
        client_order(client, (Order){.type = ORDER_CLOSE});
    if (screen == SCREEN_MAP)
        notices_tell(&client->notices, "", 0); // they would lie across it
    if (screen == SCREEN_LAB && input->screen != SCREEN_LAB)
        lab_panel_open(client);
    if (screen != SCREEN_LAB && input->screen == SCREEN_LAB && client->game->paused &&
        !client_is_watching(client))
        client->waits_for_player = true;
    input->screen = screen;
    if (input->map == INPUT_CONSOLE)
        input->behind_console = map;
    else
        switch_to(client, map);
}

static void turn_wheel(Client *client, int notches)
{
    const World *world = client->game->world;
    const int slot =
        (GET(world, Player, game_player(client->game))->selected - notches) % QUICK_SLOTS;
    client_order(client,
                 (Order){.type = ORDER_SELECT, .quick_slot = (slot + QUICK_SLOTS) % QUICK_SLOTS});
}

// The keys that open and close screens. True if it was one.
static bool handle_screen_key(Client *client, Button button)
{
    const KeySettings *keys = keys_of(client);
    const Screen screen = client->input.screen;
    const bool leaves = button == SDL_SCANCODE_ESCAPE ||
                        button == FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_B ||
                        (button < FIRST_MOUSE_BUTTON && button_is_bound(keys, button, ACTION_USE));
    if (client->input.map != INPUT_PLAY && client->input.map != INPUT_SCREEN)
        return false;
    if (button_is_bound(keys, button, ACTION_PACK))
        wake(client);
    if (button == SDL_SCANCODE_ESCAPE && client_is_playing_back(client))
        client_stop_playback(client);
    else if (screen != SCREEN_NONE && leaves)
        input_show_screen(client, SCREEN_NONE);
    else if (button_is_bound(keys, button, ACTION_PACK))
        input_show_screen(client, screen == SCREEN_PACK ? SCREEN_NONE : SCREEN_PACK);
    else if (button_is_bound(keys, button, ACTION_LAB))
        input_show_screen(client, screen == SCREEN_LAB ? SCREEN_NONE : SCREEN_LAB);
    else if (button_is_bound(keys, button, ACTION_MAP))
        input_show_screen(client, screen == SCREEN_MAP ? SCREEN_NONE : SCREEN_MAP);
    else if (button_is_bound(keys, button, ACTION_NEXT_SLOT) ||
             button_is_bound(keys, button, ACTION_PREVIOUS_SLOT))
        turn_wheel(client, button_is_bound(keys, button, ACTION_NEXT_SLOT) ? -1 : 1);
    else if (button_is_bound(keys, button, ACTION_SKIP_HINT))
        client_order(client, (Order){.type = ORDER_SKIP_HINT});
    else
        return false;
    return true;
}

// The turns of a whole frame make one order.
static void look(Client *client)
{
    const World *world = client->game->world;
    const Vec2 turn = {client->input.turn.x,
                       client->input.turn.z * (keys_of(client)->invert_look ? 1.0f : -1.0f)};
    Camera *camera = &client->lab.camera;
    client->input.turn = (Vec2){0, 0};
    client->lab.flying |= lab_panel_has_camera(client) && !vec2_is_zero(turn);
    if (client->lab.flying)
        *camera = (Camera){camera->eye, angle_wrap(camera->yaw + turn.x),
                           clamp(camera->pitch + turn.z, -90, 90)};
    else if (is_alive(world, game_player(client->game)) && !vec2_is_zero(turn))
        client_order(
            client,
            (Order){.type = ORDER_LOOK,
                    .look = {angle_wrap(GET(world, Body, game_player(client->game))->yaw + turn.x),
                             clamp(GET(world, Player, game_player(client->game))->pitch + turn.z,
                                   -90, 90)}});
}

static void follow_mouse(Client *client, const SDL_MouseMotionEvent *motion)
{
    client->input.turn =
        vec2_along(client->input.turn, (Vec2){(float)motion->xrel, (float)motion->yrel},
                   client->input.swallow_motion ? 0 : keys_of(client)->mouse_sensitivity);
}

// The mouse is the panel's, and turns the view while its right button is held. The keys are the
// camera's while that flies, and otherwise the player's.
static void pass_to_lab(Client *client, const SDL_Event *event)
{
    const Button button = button_of_event(event);
    const bool down = event->type == SDL_KEYDOWN;
    if (event->type == SDL_MOUSEMOTION && event->motion.state & SDL_BUTTON_RMASK)
        follow_mouse(client, &event->motion);
    if (!down && event->type != SDL_KEYUP) {
        input_pass_to_gui(client, &client->lab.gui, event);
        return;
    }
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        if (button_is_bound(keys_of(client), button, action))
            client->lab.steering = (client->lab.steering & ~(1U << action)) | (uint32_t)down
                                                                                  << action;
    if (button != NO_BUTTON && (!down || (!lab_panel_has_camera(client) && !event->key.repeat)))
        set_button(client, button, down);
}

// In play the right stick looks. Elsewhere the left one moves the pointer.
static void follow_sticks(Client *client, float seconds)
{
    const float pointer_speed = 900;
    const Vec2 move = vec2_scale(gamepad_stick(&client->input.pad, false),
                                 pointer_speed * client->canvas.scale * seconds);
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    if (client->input.map == INPUT_PLAY)
        client->input.turn = vec2_along(client->input.turn, gamepad_stick(&client->input.pad, true),
                                        keys_of(client)->stick_sensitivity * seconds);
    else if (!vec2_is_zero(move))
        SDL_WarpMouseInWindow(client->window.handle, pointer.x + (int)lrintf(move.x),
                              pointer.y + (int)lrintf(move.z));
}

// The keys that work in every map. True if it was one.
static bool handle_window_key(Client *client, Button button)
{
    Input *input = &client->input;
    const KeySettings *keys = keys_of(client);
    // In the console, a letter that is bound to something is only a letter.
    const bool types = input->map == INPUT_CONSOLE && button < SDL_SCANCODE_CAPSLOCK;
    const bool toggles_console = button_is_bound(keys, button, ACTION_CONSOLE);
    if (input->map == INPUT_MENU &&
        (client->at_title || client->menu.page != MENU_MAIN || button == SDL_SCANCODE_ESCAPE))
        return false;
    input->swallow_text = toggles_console;
    if (input->map == INPUT_CONSOLE && (toggles_console || button == SDL_SCANCODE_ESCAPE))
        switch_to(client, input->behind_console);
    else if (toggles_console)
        switch_to(client, INPUT_CONSOLE);
    else if (button == SDL_SCANCODE_ESCAPE)
        input_show_menu(client);
    else if (!types && button_is_bound(keys, button, ACTION_GIZMOS))
        client->console->gizmos = !client->console->gizmos;
    else if (!types && button_is_bound(keys, button, ACTION_SCREENSHOT))
        take_numbered_screenshot(client);
    else if (!types && button_is_bound(keys, button, ACTION_QUICK_SAVE))
        quick_save(client);
    else if (!types && button_is_bound(keys, button, ACTION_QUICK_LOAD))
        quick_load(client);
    else
        return false;
    return true;
}

static void pass_to_map(Client *client, const SDL_Event *event)
{
    const Button button = button_of_event(event);
    if (client->input.map == INPUT_CONSOLE)
        terminal_handle(&client->terminal, client->console, event);
    else if (client->input.map == INPUT_MENU)
        menus_handle(client, event);
    else if (client->input.map == INPUT_SCREEN && client->input.screen == SCREEN_LAB)
        pass_to_lab(client, event);
    else if (client->input.map == INPUT_SCREEN)
        screens_handle(client, event);
    else if (event->type == SDL_MOUSEMOTION)
        follow_mouse(client, &event->motion);
    else if (event->type == SDL_MOUSEWHEEL)
        turn_wheel(client, event->wheel.y);
    else if (button != NO_BUTTON && !(event->type == SDL_KEYDOWN && event->key.repeat))
        set_button(client, button,
                   event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN);
}

static void handle(Client *client, const SDL_Event *event)
{
    Input *input = &client->input;
    const Button button = button_of_event(event);
    const bool repeats = event->type == SDL_KEYDOWN && event->key.repeat;
    const bool down = event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        input->shifted = event->key.keysym.mod & KMOD_SHIFT;
    if (event->type == SDL_QUIT)
        client->console->quitting = true;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
        input->map == INPUT_PLAY)
        input_show_menu(client);
    if ((down && !repeats &&
         (handle_screen_key(client, button) || handle_window_key(client, button))) ||
        (event->type == SDL_TEXTINPUT && input->swallow_text))
        return;
    if (event->type == SDL_KEYUP)
        input->swallow_text = false;
    if (down && !repeats && input->map == INPUT_PLAY)
        run_binding(client, button);

    pass_to_map(client, event);
}

// Motion is ignored for the rest of the frame in which the cursor is locked, and for the next.
void input_poll(Client *client, float seconds)
{
    const InputMap before = client->input.map;
    const Screen wanted = client_is_in_menu(client) ? SCREEN_NONE : screens_wanted(client);
    if (wanted != client->input.screen)
        input_show_screen(client, wanted);
    allow_text(client);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepad_handle(&client->input.pad, &event);
        handle(client, &event);
    }
    follow_sticks(client, seconds);
    look(client);
    if (client->input.map == before)
        client->input.swallow_motion = false;
}
