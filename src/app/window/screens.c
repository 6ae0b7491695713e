#include "app/window/screens.h"

#include "app/window/landing_spot.h"
#include "console/describe.h"
#include "sim/read_creature.h"
#include "sim/read_player.h"

void screens_start(Screens *screens, Session *session, const Launch *launch)
{
    *screens = (Screens){.session = session, .menu = menu_new(session->console, launch)};
    if (session->at_title)
        screens_open_menu(screens);
    else
        screens_open(screens, SCREEN_NONE);
}

void screens_free(Screens *screens)
{
    companion_panel_free(&screens->companion);
    sign_panel_free(&screens->sign);
    map_panel_free(&screens->map);
    pack_panel_close(&screens->pack);
    model_viewer_close(&screens->viewer);
    menu_free(&screens->menu);
    chat_box_free(&screens->chat);
}

Focus screens_focus(const Screens *screens)
{
    if (screens->session->announcer->console_is_open)
        return FOCUS_CONSOLE;
    if (screens->session->in_menu)
        return FOCUS_MENU;
    if (screens->chat.is_open)
        return FOCUS_CHAT;
    return screens->open == SCREEN_NONE ? FOCUS_PLAY : FOCUS_SCREEN;
}

bool screens_lock_pointer(const Screens *screens)
{
    const Focus focus = screens_focus(screens);
    return focus == FOCUS_PLAY || (focus == FOCUS_SCREEN && screens->open == SCREEN_PHOTO);
}

bool screens_have_pad_pointer(const Screens *screens)
{
    const Focus focus = screens_focus(screens);
    const Screen open = screens->open;
    return focus == FOCUS_MENU ||
           (focus == FOCUS_SCREEN && open != SCREEN_PHOTO && open != SCREEN_BUILD &&
            open != SCREEN_SIGN && open != SCREEN_ENDING);
}

static void refocus(Screens *screens)
{
    player_input_release_all(&screens->play, screens->session);
    screens->photo.flight.steering = 0;
    screens->photo.hour_drift = 0;
    SDL_SetRelativeMouseMode(screens_lock_pointer(screens) ? SDL_TRUE : SDL_FALSE);
    screens->focus_changes++;
}

// True for a screen whose opening is part of the world, so that closing it is an order.
static bool is_hands_on(Screen screen)
{
    return screen == SCREEN_PACK || screen == SCREEN_COMPANION || screen == SCREEN_SIGN;
}

static void leave_screen(Screens *screens, Screen screen)
{
    Session *session = screens->session;
    switch (screen) {
    case SCREEN_PACK:
        pack_panel_close(&screens->pack);
        break;
    case SCREEN_MAP:
        map_panel_free(&screens->map);
        break;
    case SCREEN_COMPANION:
        companion_panel_free(&screens->companion);
        break;
    case SCREEN_LAB:
        if (session->game->paused && !session_is_watching(session))
            session->waits_for_player = true;
        break;
    case SCREEN_SIGN:
        sign_panel_free(&screens->sign);
        break;
    case SCREEN_PHOTO:
        screens->orbit.subject = NOBODY;
        screens->subtitle = (Subtitle){0};
        break;
    case SCREEN_VIEWER:
        model_viewer_close(&screens->viewer);
        break;
    default:
        break;
    }
}

static void enter_screen(Screens *screens, Screen screen, Screen before)
{
    const World *world = screens->session->game->world;
    const Entity player = game_player(screens->session->game);
    if (screen == SCREEN_BUILD || screen == SCREEN_MAP || screen == SCREEN_JOURNAL)
        announcer_hide_notice(screens->session->announcer); // which would lie across it
    if (screen == SCREEN_SIGN) {
        screens->sign = sign_panel_open(world, opened_sign(world, player));
    } else if (screen == SCREEN_JOURNAL) {
        screens->journal = journal_panel_open(world, player);
    } else if (screen == SCREEN_LAB) {
        if (before != SCREEN_VIEWER)
            lab_panel_pin_likeliest(&screens->lab, world, player);
        screens->lab_camera.steering = 0;
        screens->lab.gui.held = false; // its release went to another screen
    }
}

static void change_screen(Screens *screens, Screen screen)
{
    const Screen before = screens->open;
    if (screen == before)
        return;
    screens->open = screen;
    screens->photo = (Photo){0};
    screens->ending_seconds = 0;
    screens->session->is_frozen = screen == SCREEN_PHOTO || screen == SCREEN_VIEWER;
    // The world has just opened a golem or a sign, and the order would close that too.
    if (is_hands_on(before) && screen != SCREEN_COMPANION && screen != SCREEN_SIGN)
        session_order(screens->session, (Order){.type = ORDER_CLOSE});
    leave_screen(screens, before);
    enter_screen(screens, screen, before);
}

void screens_open(Screens *screens, Screen screen)
{
    change_screen(screens, screen);
    screens->opened_in = session_jumps(screens->session);
    screens->session->in_menu = false;
    refocus(screens);
}

void screens_open_menu(Screens *screens)
{
    Session *session = screens->session;
    change_screen(screens, SCREEN_NONE);
    session->in_menu = true;
    screens->chat.is_open = false;
    session->announcer->console_is_open = false;
    menu_open(&screens->menu, session->at_title                     ? MENU_TITLE
                              : net_is_lost(&session->console->net) ? MENU_LOST_DIALOG
                                                                    : MENU_PAUSE);
    refocus(screens);
}

void screens_set_console(Screens *screens, bool open)
{
    screens->session->announcer->console_is_open = open;
    refocus(screens);
}

void screens_set_chat(Screens *screens, bool open)
{
    screens->chat.is_open = open;
    refocus(screens);
}

bool screens_open_viewer(Screens *screens, FigureStore *store, const char *name, Error *error)
{
    const bool is_from_lab = screens->open == SCREEN_LAB || screens->viewer.is_from_lab;
    if (!model_viewer_open(&screens->viewer, store, screens->session->game->world->config, name,
                           error))
        return false;
    screens->viewer.is_from_lab = is_from_lab;
    screens_open(screens, SCREEN_VIEWER);
    announcer_hide_notice(screens->session->announcer); // which would lie across it
    return true;
}

void screens_go_back(Screens *screens)
{
    screens_open(screens, screens->viewer.is_from_lab ? SCREEN_LAB : SCREEN_NONE);
}

bool screens_are_asking(const Screens *screens)
{
    return screens->session->in_menu && screens->menu.page == MENU_SAVE_DIALOG;
}

void screens_ask_about_save(Screens *screens, const Request *leaving, const Error *cause)
{
    screens->menu.save_dialog =
        (SaveDialog){.leaving = *leaving, .cause = *cause, .retried = screens_are_asking(screens)};
    screens_open_menu(screens);
    menu_turn_to(&screens->menu, MENU_SAVE_DIALOG);
}

void screens_ask_about_guests(Screens *screens, const Request *leaving)
{
    screens->menu.held_back = *leaving;
    screens_open_menu(screens);
    menu_turn_to(&screens->menu, MENU_GUESTS_DIALOG);
}

static Screen wanted_screen(Screens *screens)
{
    const World *world = screens->session->game->world;
    const Entity player = game_player(screens->session->game);
    if (session_take_win(screens->session))
        return SCREEN_ENDING;
    if ((screens->open == SCREEN_ENDING || screens->open == SCREEN_PHOTO) &&
        screens->opened_in != session_jumps(screens->session))
        return SCREEN_NONE;
    if (screens->open == SCREEN_LAB || screens->open == SCREEN_VIEWER)
        return screens->open;
    if (!is_alive(world, player)) // one who fell in the siege still sees its ending
        return screens->open == SCREEN_ENDING ? SCREEN_ENDING : SCREEN_NONE;
    if (session_is_watching(screens->session) || screens->open == SCREEN_PHOTO)
        return is_hands_on(screens->open) ? SCREEN_NONE : screens->open;
    if (opened_companion(world, player).id)
        return SCREEN_COMPANION;
    if (opened_sign(world, player).id)
        return SCREEN_SIGN;
    if (screens->open == SCREEN_COMPANION || screens->open == SCREEN_SIGN) // it is gone, or too far
        return SCREEN_NONE;
    return GET(world, Player, player)->opened.id ? SCREEN_PACK : screens->open;
}

static void set_down(Session *session, Vec2 point, Vec2 facing)
{
    const float yaw = yaw_of(vec2_sub(facing, point));
    if (GET(session->game->world, Player, game_player(session->game))->noclip)
        session_order(session, (Order){.type = ORDER_NOCLIP, .on = false});
    session_order(session, (Order){.type = ORDER_TELEPORT, .point = point});
    session_order(session, (Order){.type = ORDER_LOOK, .look = {.yaw = yaw, .pitch = -5}});
}

// One who has flown the camera has chosen where to be, and lands as close to that as they can.
static LandingDesc landing_for(const World *world, Camera camera, Entity subject)
{
    const float sight_range = 30;
    const bool is_following = ecs_exists(&world->ecs, subject);
    const Vec2 sight = is_following
                           ? flat(position_of(world, subject))
                           : vec2_along(flat(camera.eye), yaw_direction(camera.yaw), sight_range);
    return (LandingDesc){.near = flat(camera.eye),
                         .sight = at_height(sight, terrain_height(world->terrain, sight) + 2),
                         .keeps_out = is_following};
}

void screens_step_out_of_photo(Screens *screens)
{
    Session *session = screens->session;
    const World *world = session->game->world;
    const Entity subject = screens->orbit.subject;
    const Camera camera = screens->photo.flight.camera;
    const bool is_placed = screens->photo.is_placed;
    screens_open(screens, SCREEN_NONE);
    if (!session->game->layers.in_scene || !is_placed)
        return;
    if (HAS(world, Mind, subject)) {
        // They look a little ahead of it, or it would run straight out of view.
        const Body *body = GET(world, Body, subject);
        set_down(session, flat(camera.eye),
                 vec2_along(flat(body->position), yaw_direction(body->yaw), 4));
    } else if (GET(world, Player, game_player(session->game))->noclip) {
        const LandingDesc landing = landing_for(world, camera, subject);
        set_down(session, landing_choose(world, landing), flat(landing.sight));
    }
}

void screens_follow_world(Screens *screens)
{
    const bool is_told = screens->session->in_menu && screens->menu.home == MENU_LOST_DIALOG;
    if (net_is_lost(&screens->session->console->net) && !is_told)
        screens_open_menu(screens);
    if (screens->session->in_menu)
        return;
    const Screen wanted = wanted_screen(screens);
    if (wanted != screens->open)
        screens_open(screens, wanted);
}

bool screens_are_typing(const Screens *screens)
{
    if (screens_focus(screens) == FOCUS_CHAT)
        return true;
    return screens_focus(screens) == FOCUS_SCREEN &&
           (screens->open == SCREEN_SIGN || screens->map.is_typing ||
            screens->companion.name.is_typing || screens->pack.screen.is_searching);
}

bool screens_lab_has_camera(const Screens *screens)
{
    const Game *game = screens->session->game;
    return screens->open == SCREEN_LAB &&
           (game->paused || game->timescale < 1 || session_is_watching(screens->session));
}

void screens_clear_old_stage(Screens *screens)
{
    const int loads = screens->session->game->loads;
    if (screens->staged_in == loads)
        return;
    screens->staged_in = loads;
    screens->orbit = (Orbit){0};
    screens->subtitle = (Subtitle){0};
}

static bool is_fair_play(const Session *session)
{
    const Game *game = session->game;
    return !game->layers.in_scene && !game->borrowed && !is_creative(game->world) &&
           !GET(game->world, Player, game_player(game))->noclip;
}

void screens_move_cameras(Screens *screens, const View *view, float seconds)
{
    const Session *session = screens->session;
    const World *world = session->game->world;
    const Entity player = game_player(session->game);
    const Camera own = {.eye = eye_of(world, player),
                        .yaw = GET(world, Body, player)->yaw,
                        .pitch = GET(world, Player, player)->pitch};
    const Camera last = {.eye = view->eye, .yaw = view->yaw, .pitch = view->pitch};
    screens_clear_old_stage(screens);
    screens->subtitle.age += seconds;
    screens->ending_seconds += screens->open == SCREEN_ENDING ? seconds : 0;
    if (session_time_flows(session))
        screens->orbit.yaw = angle_wrap(screens->orbit.yaw + screens->orbit.spin * seconds);
    if (screens->open == SCREEN_PHOTO)
        photo_update(&screens->photo, &screens->orbit,
                     &(PhotoStep){.world = world,
                                  .player = player,
                                  .is_leashed = is_fair_play(session),
                                  .last_view = view->detached ? last : own,
                                  .seconds = seconds});
}

// The watchdog speaks up only to someone who is looking into creatures.
static void tell_of_alarm(Screens *screens)
{
    const Session *session = screens->session;
    const Watchdog *watchdog = &session->game->watchdog;
    if (watchdog->total > screens->alarms_seen &&
        (session->console->gizmos || screens->open == SCREEN_LAB)) {
        const Alarm *latest = &watchdog->alarms.items[watchdog->alarms.count - 1];
        Text text = {0};
        alarm_print(session->game->world, latest, &text);
        announce(session->announcer, TONE_PLAIN, "%s", text.bytes);
        text_free(&text);
    }
    screens->alarms_seen = watchdog->total;
}

void screens_update_lab(Screens *screens, const View *view, float seconds)
{
    TimeBar *bar = &screens->lab.time;
    if (bar->seeking)
        bar->seeking = !session_is_playing_back(screens->session) &&
                       !session_seek(screens->session, bar->sought);
    tell_of_alarm(screens);
    free_camera_update(&screens->lab_camera, view, screens_lab_has_camera(screens), seconds);
}
