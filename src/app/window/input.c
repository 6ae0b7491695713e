#include "app/window/input.h"

#include "app/panels/lab_panel.h"
#include "app/panels/menus.h"
#include "app/window/autosave.h"
#include "app/window/commands.h"
#include "app/window/screens.h"
#include "sim/commands.h"
#include "sim/survival/pack.h"

static const KeySettings *keys_of(const Game *game)
{
    return config_keys(game->console->world->config);
}

static bool is_held_by_any(const Game *game, Action action)
{
    const NameList *bound = &keys_of(game)->bound[action];
    for (int i = 0; i < bound->count; i++)
        if (game->input.down[button_named(bound->entries[i].name)])
            return true;
    return false;
}

static bool is_toggled(const KeySettings *keys, Action action)
{
    return (action == ACTION_RUN && keys->toggle_run) ||
           (action == ACTION_CROUCH && keys->toggle_crouch);
}

static bool is_held(const Game *game, Action action)
{
    const World *world = game->console->world;
    return GET(world, Player, world->player)->held >> action & 1U;
}

static void set_action(Game *game, Action action, bool held)
{
    if (is_held(game, action) != held)
        GAME_DO(game, "%s %s", held ? "press" : "release", action_names[action]);
}

// Doing anything after a rewind, or once a recording is over, takes over.
static void wake(Game *game)
{
    if (!game_is_playing_back(game) && (game_is_watching(game) || game->waits_for_player))
        game_take_over(game);
}

static void set_button(Game *game, Button button, bool down)
{
    if (game->input.down[button] == down)
        return;
    for (Action action = 0; down && (int)action < PLAYER_ACTION_COUNT; action++)
        if (button_is_bound(keys_of(game), button, action))
            wake(game);
    game->input.down[button] = down;
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++) {
        const bool toggles = is_toggled(keys_of(game), action);
        if (button_is_bound(keys_of(game), button, action) && (down || !toggles))
            set_action(game, action,
                       toggles ? !is_held(game, action) : is_held_by_any(game, action));
    }
}

void input_restate(Game *game)
{
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        set_action(game, action, is_held_by_any(game, action));
}

static void run_binding(Game *game, Button button)
{
    ARRAY_EACH (const Alias, binding, game->console->bindings) {
        char *lines = button_named(binding->name) == button ? string_clone(binding->lines) : NULL;
        char *cursor = lines;
        for (const char *line; lines && (line = string_next_line(&cursor));)
            ARRAY_PUSH(game->terminal.submitted, string_clone(line));
        free(lines);
    }
}

static void switch_to(Game *game, InputMap map)
{
    for (Button button = 0; button < BUTTON_COUNT; button++)
        set_button(game, button, false);
    if (map == INPUT_CONSOLE)
        game->input.behind_console = game->input.map;
    game->input.map = map;
    game->input.swallow_motion = true;
    SDL_SetRelativeMouseMode(map == INPUT_PLAY ? SDL_TRUE : SDL_FALSE);
}

// Switching it off drops the text that is still queued, so it is done before a frame's events are
// read.
static void allow_text(const Game *game)
{
    const bool wanted = game->input.map == INPUT_CONSOLE ||
                        (game->input.map == INPUT_MENU && game->menu.page == MENU_NEW_WORLD);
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

void input_show_menu(Game *game)
{
    switch_to(game, INPUT_MENU);
    menus_turn_to(game, MENU_MAIN);
}

void input_resume(Game *game)
{
    switch_to(game, INPUT_PLAY);
}

void input_start(Game *game)
{
    (game->at_title ? input_show_menu : input_resume)(game);
    SDL_AddEventWatch(anticipate_console, game);
    gamepad_start();
}

void input_stop(Game *game)
{
    gamepad_stop(&game->input.pad);
    SDL_DelEventWatch(anticipate_console, game);
}

vec2s input_point(const Game *game, int x, int y)
{
    const SDL_Point pixel = window_pixel(&game->window, (SDL_Point){x, y});
    return (vec2s){{(float)pixel.x / game->canvas.scale, (float)pixel.y / game->canvas.scale}};
}

void input_pass_to_gui(const Game *game, Gui *gui, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        gui_handle(gui, event, input_point(game, event->motion.x, event->motion.y));
    else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        gui_handle(gui, event, input_point(game, event->button.x, event->button.y));
    else
        gui_handle(gui, event, gui->pointer);
}

vec2s input_pointer(const Game *game)
{
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    return input_point(game, pointer.x, pointer.y);
}

void input_show_screen(Game *game, Screen screen)
{
    Input *input = &game->input;
    const InputMap map = screen == SCREEN_NONE ? INPUT_PLAY : INPUT_SCREEN;
    if (input->screen == SCREEN_PACK && screen != SCREEN_PACK)
        GAME_DO(game, "slot close");
    if (screen == SCREEN_MAP)
        notices_tell(&game->notices, "", 0); // they would lie across it
    if (screen == SCREEN_LAB && input->screen != SCREEN_LAB)
        lab_panel_open(game);
    if (screen != SCREEN_LAB && input->screen == SCREEN_LAB && game->console->paused &&
        !game_is_watching(game))
        game->waits_for_player = true;
    input->screen = screen;
    if (input->map == INPUT_CONSOLE)
        input->behind_console = map;
    else
        switch_to(game, map);
}

static void turn_wheel(Game *game, int notches)
{
    const World *world = game->console->world;
    const int slot = (GET(world, Player, world->player)->selected - notches) % QUICK_SLOTS;
    GAME_DO(game, "select %d", 1 + (slot + QUICK_SLOTS) % QUICK_SLOTS);
}

// The keys that open and close screens. True if it was one.
static bool handle_screen_key(Game *game, Button button)
{
    const KeySettings *keys = keys_of(game);
    const Screen screen = game->input.screen;
    const bool leaves = button == SDL_SCANCODE_ESCAPE ||
                        button == FIRST_PAD_BUTTON + SDL_CONTROLLER_BUTTON_B ||
                        (button < FIRST_MOUSE_BUTTON && button_is_bound(keys, button, ACTION_USE));
    if (game->input.map != INPUT_PLAY && game->input.map != INPUT_SCREEN)
        return false;
    if (button_is_bound(keys, button, ACTION_PACK))
        wake(game);
    if (button == SDL_SCANCODE_ESCAPE && game_is_playing_back(game))
        game_stop_playback(game);
    else if (screen != SCREEN_NONE && leaves)
        input_show_screen(game, SCREEN_NONE);
    else if (button_is_bound(keys, button, ACTION_PACK))
        input_show_screen(game, screen == SCREEN_PACK ? SCREEN_NONE : SCREEN_PACK);
    else if (button_is_bound(keys, button, ACTION_LAB))
        input_show_screen(game, screen == SCREEN_LAB ? SCREEN_NONE : SCREEN_LAB);
    else if (button_is_bound(keys, button, ACTION_MAP))
        input_show_screen(game, screen == SCREEN_MAP ? SCREEN_NONE : SCREEN_MAP);
    else if (button_is_bound(keys, button, ACTION_NEXT_SLOT) ||
             button_is_bound(keys, button, ACTION_PREVIOUS_SLOT))
        turn_wheel(game, button_is_bound(keys, button, ACTION_NEXT_SLOT) ? -1 : 1);
    else if (button_is_bound(keys, button, ACTION_SKIP_HINT))
        hints_dismiss(&game->hud.hints, game->console->world);
    else
        return false;
    return true;
}

// The turns of a whole frame make one command.
static void look(Game *game)
{
    const World *world = game->console->world;
    const Vec2 turn = {game->input.turn.x,
                       game->input.turn.z * (keys_of(game)->invert_look ? 1.0f : -1.0f)};
    Camera *camera = &game->lab.camera;
    game->input.turn = (Vec2){0, 0};
    game->lab.flying |= lab_panel_has_camera(game) && !vec2_is_zero(turn);
    if (game->lab.flying)
        *camera = (Camera){camera->eye, angle_wrap(camera->yaw + turn.x),
                           clamp(camera->pitch + turn.z, -90, 90)};
    else if (is_alive(world, world->player) && !vec2_is_zero(turn))
        GAME_DO(
            game, "look %s %s",
            number_text(angle_wrap(GET(world, Body, world->player)->yaw + turn.x)).text,
            number_text(clamp(GET(world, Player, world->player)->pitch + turn.z, -90, 90)).text);
}

static void follow_mouse(Game *game, const SDL_MouseMotionEvent *motion)
{
    game->input.turn =
        vec2_along(game->input.turn, (Vec2){(float)motion->xrel, (float)motion->yrel},
                   game->input.swallow_motion ? 0 : keys_of(game)->mouse_sensitivity);
}

// The mouse is the panel's, and turns the view while its right button is held. The keys are the
// camera's while that flies, and otherwise the player's.
static void pass_to_lab(Game *game, const SDL_Event *event)
{
    const Button button = button_of_event(event);
    const bool down = event->type == SDL_KEYDOWN;
    if (event->type == SDL_MOUSEMOTION && event->motion.state & SDL_BUTTON_RMASK)
        follow_mouse(game, &event->motion);
    if (!down && event->type != SDL_KEYUP) {
        input_pass_to_gui(game, &game->lab.gui, event);
        return;
    }
    for (Action action = 0; (int)action < PLAYER_ACTION_COUNT; action++)
        if (button_is_bound(keys_of(game), button, action))
            game->lab.steering = (game->lab.steering & ~(1U << action)) | (uint32_t)down << action;
    if (button != NO_BUTTON && (!down || (!lab_panel_has_camera(game) && !event->key.repeat)))
        set_button(game, button, down);
}

// In play the right stick looks. Elsewhere the left one moves the pointer.
static void follow_sticks(Game *game, float seconds)
{
    const float pointer_speed = 900;
    const Vec2 move = vec2_scale(gamepad_stick(&game->input.pad, false),
                                 pointer_speed * game->canvas.scale * seconds);
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    if (game->input.map == INPUT_PLAY)
        game->input.turn = vec2_along(game->input.turn, gamepad_stick(&game->input.pad, true),
                                      keys_of(game)->stick_sensitivity * seconds);
    else if (!vec2_is_zero(move))
        SDL_WarpMouseInWindow(game->window.handle, pointer.x + (int)lrintf(move.x),
                              pointer.y + (int)lrintf(move.z));
}

// The keys that work in every map. True if it was one.
static bool handle_window_key(Game *game, Button button)
{
    Input *input = &game->input;
    const KeySettings *keys = keys_of(game);
    // In the console, a letter that is bound to something is only a letter.
    const bool types = input->map == INPUT_CONSOLE && button < SDL_SCANCODE_CAPSLOCK;
    const bool toggles_console = button_is_bound(keys, button, ACTION_CONSOLE);
    if (input->map == INPUT_MENU &&
        (game->at_title || game->menu.page != MENU_MAIN || button == SDL_SCANCODE_ESCAPE))
        return false;
    input->swallow_text = toggles_console;
    if (input->map == INPUT_CONSOLE && (toggles_console || button == SDL_SCANCODE_ESCAPE))
        switch_to(game, input->behind_console);
    else if (toggles_console)
        switch_to(game, INPUT_CONSOLE);
    else if (button == SDL_SCANCODE_ESCAPE)
        input_show_menu(game);
    else if (!types && button_is_bound(keys, button, ACTION_GIZMOS))
        game->console->gizmos = !game->console->gizmos;
    else if (!types && button_is_bound(keys, button, ACTION_SCREENSHOT))
        take_numbered_screenshot(game);
    else if (!types && button_is_bound(keys, button, ACTION_QUICK_SAVE))
        quick_save(game);
    else if (!types && button_is_bound(keys, button, ACTION_QUICK_LOAD))
        quick_load(game);
    else
        return false;
    return true;
}

static void pass_to_map(Game *game, const SDL_Event *event)
{
    const Button button = button_of_event(event);
    if (game->input.map == INPUT_CONSOLE)
        terminal_handle(&game->terminal, game->console, event);
    else if (game->input.map == INPUT_MENU)
        menus_handle(game, event);
    else if (game->input.map == INPUT_SCREEN && game->input.screen == SCREEN_LAB)
        pass_to_lab(game, event);
    else if (game->input.map == INPUT_SCREEN)
        screens_handle(game, event);
    else if (event->type == SDL_MOUSEMOTION)
        follow_mouse(game, &event->motion);
    else if (event->type == SDL_MOUSEWHEEL)
        turn_wheel(game, event->wheel.y);
    else if (button != NO_BUTTON && !(event->type == SDL_KEYDOWN && event->key.repeat))
        set_button(game, button, event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN);
}

static void handle(Game *game, const SDL_Event *event)
{
    Input *input = &game->input;
    const Button button = button_of_event(event);
    const bool repeats = event->type == SDL_KEYDOWN && event->key.repeat;
    const bool down = event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        input->shifted = event->key.keysym.mod & KMOD_SHIFT;
    if (event->type == SDL_QUIT)
        game->console->quitting = true;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
        input->map == INPUT_PLAY)
        input_show_menu(game);
    if ((down && !repeats &&
         (handle_screen_key(game, button) || handle_window_key(game, button))) ||
        (event->type == SDL_TEXTINPUT && input->swallow_text))
        return;
    if (event->type == SDL_KEYUP)
        input->swallow_text = false;
    if (down && !repeats && input->map == INPUT_PLAY)
        run_binding(game, button);

    pass_to_map(game, event);
}

// Motion is ignored for the rest of the frame in which the cursor is locked, and for the next.
void input_poll(Game *game, float seconds)
{
    const InputMap before = game->input.map;
    const Screen wanted = game_is_in_menu(game) ? SCREEN_NONE : screens_wanted(game);
    if (wanted != game->input.screen)
        input_show_screen(game, wanted);
    allow_text(game);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepad_handle(&game->input.pad, &event);
        handle(game, &event);
    }
    follow_sticks(game, seconds);
    look(game);
    if (game->input.map == before)
        game->input.swallow_motion = false;
}
