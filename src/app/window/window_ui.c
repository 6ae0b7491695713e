#include "app/window/window_ui.h"

#include "app/panels/viewer_panel.h"
#include "app/window/photo_help.h"
#include "ui/hud/captions.h"
#include "ui/hud/name_tags.h"
#include "ui/hud/sign_boards.h"
#include "ui/screens/ending.h"

#define ENTRANCE_TIME 0.12f
#define TOP_OF_NOTICES 70.0f
#define NOTICEABLE_SILENCE 1.0 // seconds

static const char *state_of_time(const Session *session)
{
    const Game *game = session->game;
    if (game->seat == SEAT_GUEST)
        return game->paused          ? "The host or an op has paused time"
               : game->timescale < 1 ? "The host or an op has slowed time"
                                     : "";
    if (session_is_playing_back(session))
        return "Playing a recording. Esc stops it";
    if (session_is_watching(session) && session_time_flows(session))
        return "Replaying. Move to take over";
    if (session_is_watching(session) || session->waits_for_player)
        return "Time is paused. Move to take over";
    if (session->game->paused && !script_has_more(&session->script))
        return "Time is paused. Type \u201Cpause\u201D in the console to go on";
    if (session->game->timescale < 1)
        return "Time is slowed. The lab has a button for its speed";
    return "";
}

// Above the quick slots, or else the line of keys; and beside the lab.
static Box room_for_subtitle(Screen open, const Canvas *canvas)
{
    return (Box){.width = canvas->width - (open == SCREEN_LAB ? LAB_PANEL_WIDTH : 0),
                 .height = canvas->height - (open == SCREEN_PHOTO ? 56.0f : 140.0f)};
}

static void draw_players_interface(WindowUi *window_ui)
{
    Display *display = window_ui->display;
    Canvas *canvas = &display->canvas;
    Screens *screens = window_ui->screens;
    const View *view = &display->renderer.view;
    const UiContext ui = display_ui(display, screens->session->game);
    const Subtitle subtitle = subtitle_for(&screens->subtitle, false);
    const Net *net = &screens->session->console->net;
    const Notices *notices = &screens->session->announcer->notices;
    const HudDesc desc = {.under_screen = screens->open != SCREEN_NONE,
                          .has_notice = notices_have_news(notices),
                          .height_of_problems = notices->height_of_problems,
                          .in_scene = screens->session->game->layers.in_scene,
                          .can_replay = screens->session->showcase_path[0] != '\0',
                          .top_of_subtitle =
                              subtitle_top(&subtitle, &ui, room_for_subtitle(screens->open, canvas),
                                           screens->session->game->layers.scene_brain),
                          .state_of_time = state_of_time(screens->session),
                          .pings = &window_ui->pings,
                          .net = &net->status};
    if (screens->open != SCREEN_ENDING)
        window_ui->top_of_notices = hud_draw(&window_ui->hud, &ui, view, desc);
    const int first = canvas->vertices.count;
    if (screens->open == SCREEN_PACK) {
        pack_screen_draw(&ui, &screens->pack.screen, display_pointer(display));
    } else if (screens->open == SCREEN_BUILD) {
        build_menu_draw(&ui, screens->build, display_pointer(display));
    } else if (screens->open == SCREEN_SIGN) {
        sign_panel_draw(&screens->sign, &ui);
    } else if (screens->open == SCREEN_MAP) {
        map_panel_draw(&screens->map, &ui,
                       (MapDesc){.view = view,
                                 .pings = &window_ui->pings,
                                 .is_shared = net_is_shared(net),
                                 .pointer = display_pointer(display)});
    } else if (screens->open == SCREEN_JOURNAL) {
        journal_panel_draw(&screens->journal, &ui);
    } else if (screens->open == SCREEN_COMPANION) {
        name_tags_draw(canvas, view);
        companion_panel_draw(&screens->companion, &ui, view, window_ui->requests);
    } else if (screens->open == SCREEN_ENDING) {
        ending_draw(&ui, screens->ending_seconds);
    } else if (config_audio(ui.world->config)->captions) {
        captions_draw(canvas, view, display->sound.captions);
    }
    if (screens->open != SCREEN_NONE && screens->open != SCREEN_ENDING)
        canvas_bring_in(canvas, first, window_ui->entrance.share);
}

static void draw_over_photo(WindowUi *window_ui, const UiContext *ui)
{
    const float corner = 24;
    const Photo *photo = &window_ui->screens->photo;
    const Session *session = window_ui->screens->session;
    const bool in_scene = session->game->layers.in_scene;
    Canvas *canvas = ui->canvas;
    if (photo->flash > 0)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   untinted(1, 0.7f * photo->flash));
    if (photo->hides_help)
        return;
    if (in_scene)
        scoreboard_draw(&window_ui->hud.scoreboard, canvas, ui->world, corner);
    photo_help_draw(photo, ui,
                    net_is_shared(&session->console->net) ? PHOTO_TIME_IS_SHARED
                    : session->is_frozen                  ? PHOTO_TIME_IS_FROZEN
                                                          : PHOTO_TIME_RUNS,
                    in_scene);
}

static void draw_subtitle(const Screens *screens, const UiContext *ui)
{
    const Screen open = screens->open;
    const Box room = room_for_subtitle(open, ui->canvas);
    const Subtitle subtitle = subtitle_for(&screens->subtitle, open == SCREEN_PHOTO);
    if (open == SCREEN_NONE || open == SCREEN_LAB ||
        (open == SCREEN_PHOTO && !screens->photo.hides_help))
        subtitle_draw(&subtitle, ui, room, screens->session->game->layers.scene_brain);
}

static void draw_over_play(WindowUi *window_ui)
{
    Screens *screens = window_ui->screens;
    const Session *session = screens->session;
    const Renderer *renderer = &window_ui->display->renderer;
    Canvas *canvas = &window_ui->display->canvas;
    debug_overlay_draw_labels(canvas, &renderer->view, &renderer->gizmos);
    if (screens->open == SCREEN_LAB) {
        lab_panel_draw(&screens->lab, canvas, session->game, &renderer->view, window_ui->requests);
        return;
    }
    if (session->console->gizmos)
        debug_overlay_draw(canvas, &renderer->view, session->pace);
    if (!renderer->view.detached || screens->open == SCREEN_COMPANION ||
        screens->open == SCREEN_ENDING)
        draw_players_interface(window_ui);
}

// Clear of the compass, of a menu's buttons, and of a panel at the side.
static Box room_for_notices(const WindowUi *window_ui, const Canvas *canvas)
{
    const Screens *screens = window_ui->screens;
    const bool is_in_lab = screens->open == SCREEN_LAB || screens->open == SCREEN_VIEWER;
    const float widest = screens_focus(screens) == FOCUS_PLAY ? 630 : 900;
    const float width = canvas->width - (is_in_lab ? LAB_PANEL_WIDTH : 0) -
                        (screens->open == SCREEN_COMPANION ? COMPANION_PANEL_WIDTH : 0);
    return (Box){.x = max_float((width - widest) / 2, 8),
                 .y = screens->session->in_menu || screens->open == SCREEN_VIEWER
                          ? 2
                          : window_ui->top_of_notices,
                 .width = min_float(widest, width - 16),
                 .height = 150};
}

// The Mods page shows every file's errors. The viewer shows only its model's.
static bool tells_problems_itself(const Screens *screens)
{
    const Session *session = screens->session;
    return session->in_menu
               ? screens->menu.page == MENU_MODS
               : screens->open == SCREEN_VIEWER && session->announcer->notices.problem.length == 0;
}

static void draw_menu(WindowUi *window_ui, const UiContext *ui)
{
    Canvas *canvas = ui->canvas;
    if (window_ui->entrance.dimness > 0)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   themed(canvas, HUE_SHADE, 0.6f * window_ui->entrance.dimness));
    const int first = canvas->vertices.count;
    if (menu_draw(&window_ui->screens->menu, ui, window_ui->requests))
        soundscape_cue(&window_ui->display->sound, ui->world->config, "click");
    canvas_bring_in(canvas, first, window_ui->entrance.share);
}

// A screenshot takes no time, and finds a panel all there.
static void follow_entrance(Entrance *entrance, const Screens *screens, float seconds)
{
    const int panel =
        screens->session->in_menu ? SCREEN_COUNT + (int)screens->menu.page : (int)screens->open;
    const float before = panel == entrance->panel ? entrance->share : 0;
    const float step = seconds > 0 ? seconds / ENTRANCE_TIME : 1;
    const bool dims = screens->session->in_menu && screens->menu.page != MENU_TITLE;
    entrance->panel = panel;
    entrance->share = min_float(before + step, 1);
    entrance->dimness = clamp(entrance->dimness + (dims ? step : -step), 0, 1);
}

// Where it would lie across a panel it is hidden, and waits to be read.
static bool shows_chat(const Screens *screens)
{
    return !screens->session->in_menu && (screens->chat.is_open || screens->open == SCREEN_NONE ||
                                          screens->open == SCREEN_ENDING);
}

// What was said in a world is stale once that has been left for the title.
static void follow_chat(WindowUi *window_ui, float seconds)
{
    Screens *screens = window_ui->screens;
    const Session *session = screens->session;
    const Chat *chat = &session->console->net.status.chat;
    const float for_pings = session->at_title ? INFINITY : seconds;
    const float for_lines = session->at_title || shows_chat(screens) ? for_pings : 0;
    if (chat->count == 0)
        return;
    if (pings_follow(&window_ui->pings, chat, for_pings))
        soundscape_cue(&window_ui->display->sound, session->game->world->config, "chime");
    if (chat_box_follow(&screens->chat, chat, for_lines) && !session->at_title)
        soundscape_cue(&window_ui->display->sound, session->game->world->config, "paper");
}

static void draw_silence(const Screens *screens, Canvas *canvas)
{
    const Net *net = &screens->session->console->net;
    if (!net->guest || net_is_lost(net) || guest_state(net->guest)->silence < NOTICEABLE_SILENCE)
        return;
    const bool is_clear = !screens->session->in_menu && screens->open == SCREEN_NONE;
    Text words = {0};
    text_format(&words, "Waiting for the host\u2026 %d s", (int)guest_state(net->guest)->silence);
    canvas_label(canvas,
                 (Pen){.face = FACE_BOLD,
                       .colour = themed(canvas, HUE_ALERT, 1),
                       .align = is_clear ? 0.5f : 1},
                 is_clear ? canvas->width / 2 : canvas->width - 16,
                 is_clear ? canvas->height * 0.28f : 8, words.bytes);
    text_free(&words);
}

// Menus and screens fill the least size that there is, so only the HUD and the console can grow.
void window_ui_draw(WindowUi *window_ui, float seconds)
{
    Display *display = window_ui->display;
    Canvas *canvas = &display->canvas;
    Screens *screens = window_ui->screens;
    const Session *session = screens->session;
    Announcer *announcer = session->announcer;
    const Config *config = session->game->world->config;
    const UiContext ui = display_ui(display, session->game);
    const bool may_grow = !session->in_menu && screens->open == SCREEN_NONE;
    follow_chat(window_ui, seconds);
    canvas_begin(canvas, display->window.width, display->window.height,
                 may_grow ? config_video(config)->interface_scale : 1);
    follow_entrance(&window_ui->entrance, screens, seconds);
    window_ui->top_of_notices = TOP_OF_NOTICES;
    if (screens->open != SCREEN_VIEWER)
        sign_boards_draw(canvas, &display->renderer.view);
    if (screens->open == SCREEN_PHOTO && seconds == 0) { // a photograph has no interface
        canvas_end(canvas);
        return;
    }
    if (screens->open == SCREEN_PHOTO)
        draw_over_photo(window_ui, &ui);
    else if (screens->open == SCREEN_VIEWER)
        viewer_panel_draw(&screens->viewer, &ui, &window_ui->turntable, &display->renderer.view,
                          window_ui->requests);
    else if (!session->in_menu)
        draw_over_play(window_ui);
    else
        draw_menu(window_ui, &ui);
    if (!session->in_menu)
        draw_subtitle(screens, &ui);
    if (shows_chat(screens))
        chat_box_draw(&screens->chat, canvas, &session->console->net.status.chat,
                      &display->renderer.view);
    draw_silence(screens, canvas);
    if (session->in_menu || screens->open != SCREEN_NONE)
        notices_hide_keys(&announcer->notices);
    if (!announcer->console_is_open)
        notices_draw(&announcer->notices, &ui, room_for_notices(window_ui, canvas),
                     !tells_problems_itself(screens), seconds);
    terminal_draw(&announcer->terminal, canvas, announcer->console_is_open, seconds);
    if (screens_have_pad_pointer(screens))
        pointer_draw(&display->pointer, canvas);
    canvas_end(canvas);
}
