#include "app/window/hotkeys.h"

#include "app/window/bindings.h"
#include "sim/read_creature.h"

static void toggle_screen(Screens *screens, Screen screen)
{
    screens_open(screens, screens->open == screen ? SCREEN_NONE : screen);
}

// The screen that a button opens and closes, or SCREEN_NONE. A pad has no button to spare for the
// journal, so it goes by way of the map. In the build menu its arrows move the cursor, and its
// button for the pack leads there.
static Screen screen_for(const Input *input, Button button)
{
    const Screen open = input->screens->open;
    const bool is_pad = button >= FIRST_PAD_BUTTON;
    const ActionSet actions = is_pad && open != SCREEN_NONE && open != SCREEN_PACK
                                  ? button_actions(input_keys(input), button)
                                  : bindings_of(input->screens->session, button);
    if (actions & ACTION_BIT(ACTION_PACK) ||
        (open == SCREEN_PACK && input_is_bound(input, button, ACTION_PACK)))
        return SCREEN_PACK;
    if (actions & ACTION_BIT(ACTION_BUILD) ||
        (open == SCREEN_PACK && is_pad && actions & ACTION_BIT(ACTION_ROTATE)))
        return SCREEN_BUILD;
    if (actions & ACTION_BIT(ACTION_LAB))
        return SCREEN_LAB;
    if (actions & ACTION_BIT(ACTION_MAP))
        return SCREEN_MAP;
    if (actions & ACTION_BIT(ACTION_PHOTO))
        return SCREEN_PHOTO;
    if (actions & ACTION_BIT(ACTION_JOURNAL) || (open == SCREEN_MAP && button == PAD_BUTTON(A)))
        return SCREEN_JOURNAL;
    return SCREEN_NONE;
}

// Those for the quick slots and the hints. On a screen with widgets, a pad's arrows and bumpers
// move through those instead. True if it was one.
static bool handle_hud_key(Input *input, Button button)
{
    Session *session = input->screens->session;
    if (button >= FIRST_PAD_BUTTON && screens_have_widgets(input->screens))
        return false;
    if (input_is_bound(input, button, ACTION_NEXT_SLOT))
        player_input_shift_slot(session, 1);
    else if (input_is_bound(input, button, ACTION_PREVIOUS_SLOT))
        player_input_shift_slot(session, -1);
    else if (input_is_bound(input, button, ACTION_SKIP_HINT))
        session_order(session, (Order){.type = ORDER_SKIP_HINT});
    else
        return false;
    return true;
}

// The keys that work in play and on its screens. True if it was one.
static bool handle_screen_key(Input *input, Button button)
{
    Screens *screens = input->screens;
    Session *session = screens->session;
    const Focus focus = screens_focus(screens);
    const bool escapes = button == SDL_SCANCODE_ESCAPE;
    const bool closes = button_cancels(button) ||
                        (button < FIRST_MOUSE_BUTTON && input_is_bound(input, button, ACTION_USE));
    if ((focus != FOCUS_PLAY && focus != FOCUS_SCREEN) || screens->open == SCREEN_PHOTO)
        return false;
    const Screen screen = screen_for(input, button);
    if (screen == SCREEN_PACK || screen == SCREEN_BUILD)
        session_wake(session);
    if (escapes && session_is_playing_back(session))
        session_stop_playback(session);
    else if (focus == FOCUS_SCREEN && closes)
        screens_go_back(screens);
    else if (escapes && is_building_from_menu(session) && !session_is_watching(session))
        player_input_choose(session, NO_SECTION);
    else if (screen != SCREEN_NONE)
        toggle_screen(screens, screen);
    else
        return handle_hud_key(input, button);
    return true;
}

// Those for the other players. The chat opens over the map and the ending too. True if it was one.
static bool handle_party_key(Input *input, Button button)
{
    Screens *screens = input->screens;
    const Focus focus = screens_focus(screens);
    const bool may_chat =
        focus == FOCUS_PLAY ||
        (focus == FOCUS_SCREEN && (screens->open == SCREEN_MAP || screens->open == SCREEN_ENDING));
    const ActionSet actions =
        may_chat && input_is_shared(input) ? bindings_of(screens->session, button) : 0;
    if (actions & ACTION_BIT(ACTION_CHAT)) {
        screens_set_chat(screens, true);
        input->text.is_muted = true;
    } else if (actions & ACTION_BIT(ACTION_PING) && focus == FOCUS_PLAY) {
        session_ping(screens->session);
    } else {
        return false;
    }
    return true;
}

static bool handle_shortcut(Input *input, Button button, Requests *requests)
{
    Console *console = input->screens->session->console;
    if (input_is_bound(input, button, ACTION_GIZMOS))
        console->gizmos = !console->gizmos;
    else if (input_is_bound(input, button, ACTION_SCREENSHOT))
        requests_add(requests, REQUEST_SCREENSHOT);
    else if (input_is_bound(input, button, ACTION_QUICK_SAVE))
        requests_add(requests, REQUEST_QUICK_SAVE);
    else if (input_is_bound(input, button, ACTION_QUICK_LOAD))
        requests_add(requests, REQUEST_QUICK_LOAD);
    else
        return false;
    return true;
}

// Shift or AltGr, which SDL reports as one of two modifiers, by the layout.
static bool is_on_upper_level(const InputEvent *event)
{
    return event->modifiers & (KMOD_SHIFT | KMOD_RALT | KMOD_MODE);
}

// A scene with a game still to be won is not thrown away by one key.
static bool is_only_watching(const Game *game)
{
    const AssaultSettings *raid = assault_settings(game->world);
    return game->layers.in_scene && !(raid && raid->decisive && !assault_is_decided(game->world));
}

static bool offers_replay(const Session *session)
{
    const World *world = session->game->world;
    return session->showcase_path[0] && assault_is_decided(world) &&
           is_alive(world, game_player(session->game));
}

// The keys that also work in the console and on the pause menu. True if it was one.
static bool handle_window_key(Input *input, const InputEvent *event, Requests *requests)
{
    const Button button = event->button;
    Screens *screens = input->screens;
    const Focus focus = screens_focus(screens);
    const bool escapes = button == SDL_SCANCODE_ESCAPE;
    // In the console, a letter that is bound to something is only a letter; and the other
    // characters on the console's own key, such as ~, can be typed.
    const bool types = focus == FOCUS_CONSOLE && button < SDL_SCANCODE_CAPSLOCK;
    const bool toggles_console =
        input_is_bound(input, button, ACTION_CONSOLE) && !(types && is_on_upper_level(event));
    if (focus == FOCUS_MENU && (screens->menu.page != MENU_PAUSE || escapes))
        return false;
    input->text.is_muted = toggles_console;
    if (toggles_console || (escapes && focus == FOCUS_CONSOLE))
        screens_set_console(screens, focus != FOCUS_CONSOLE);
    else if (escapes && is_only_watching(screens->session->game))
        requests_add(requests, REQUEST_TITLE);
    else if (focus == FOCUS_PLAY && input_is_bound(input, button, ACTION_RESPAWN) &&
             offers_replay(screens->session))
        requests_add_path(requests, REQUEST_OPEN_SHOWCASE, screens->session->showcase_path);
    else if (escapes && screens->open == SCREEN_PHOTO)
        screens_open(screens, SCREEN_NONE);
    else if (escapes)
        screens_open_menu(screens);
    else
        return !types && handle_shortcut(input, button, requests);
    return true;
}

bool hotkeys_handle(Input *input, const InputEvent *event, Requests *requests)
{
    const Button button = event->button;
    if (event->type != INPUT_PRESS || screens_are_typing(input->screens))
        return false;
    return handle_party_key(input, button) || handle_screen_key(input, button) ||
           handle_window_key(input, event, requests);
}
