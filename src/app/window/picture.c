#include "app/window/picture.h"

#include "app/panels/viewer_panel.h"
#include "app/window/ending_camera.h"
#include "app/window/photo_help.h"
#include "audio/early_sounds.h"
#include "sim/read_creature.h"
#include "ui/captions.h"
#include "ui/ending.h"

#include "ui/name_tags.h"
#include "ui/sign_boards.h"

#define ENTRANCE_TIME 0.12f
#define TOP_OF_NOTICES 70.0f
#define NOTICEABLE_SILENCE 1.0 // seconds

// Forgets what was seen and heard before a load or a rewind.
static void follow_jumps(Picture *picture, const Game *game)
{
    Display *display = picture->display;
    const World *world = game->world;
    if (picture->loads_drawn != game->loads) {
        renderer_change_world(&display->renderer, world);
        soundscape_change_world(&display->sound, world, game_player(game));
        // What was done to set a scene is no news.
        picture->hud = game->layers.in_scene ? hud_from_now(world) : (Hud){0};
    }

    if (picture->rewinds_drawn != game->rewinds) {
        renderer_skip_time(&display->renderer, world);
        soundscape_change_world(&display->sound, world, game_player(game));
        picture->hud = hud_from_now(world);
        Tripod *tripod = &picture->screens->tripod;
        tripod->subject = ecs_find(&world->ecs, tripod->subject.id);
    }
    const bool at_title = picture->screens->session->at_title;
    if (at_title && (!picture->was_at_title || picture->loads_drawn != game->loads))
        picture->title_yaw = tripod_title_yaw(world, game_player(game));
    picture->was_at_title = at_title;
    picture->loads_drawn = game->loads;
    picture->rewinds_drawn = game->rewinds;
}

static Entity companion_on_show(const Picture *picture)
{
    const Game *game = picture->screens->session->game;
    return picture->screens->open == SCREEN_COMPANION
               ? opened_companion(game->world, game_player(game))
               : NOBODY;
}

// False if the view is the player's own.
static bool place_camera(const Picture *picture, float lag, Camera *camera)
{
    enum { TITLE_LOOP = 3600 * TICK_RATE }; // short enough for a float to stay smooth
    const Screens *screens = picture->screens;
    const Game *game = screens->session->game;
    if (screens->session->at_title) {
        const float seconds = ((float)(game->ticks_run % TITLE_LOOP) - lag) * TICK_SECONDS;
        *camera = tripod_title_camera(game->world, game_player(game), picture->title_yaw, seconds);
    } else if (screens->open == SCREEN_PHOTO) {
        *camera = screens->photo.flight.camera;
        camera->field_of_view =
            photo_field_of_view(&screens->photo, config_video(game->world->config)->field_of_view);
    } else if (screens->open == SCREEN_ENDING &&
               is_alive(game->world, game->world->progress.beacon)) {
        *camera = ending_camera(game->world, screens->ending_seconds);
    } else if (ecs_exists(&game->world->ecs, screens->tripod.subject)) {
        *camera = tripod_camera(screens->tripod, game->world);
    } else if (screens->lab_camera.flying) {
        *camera = screens->lab_camera.camera;
    } else if (picture->ring_camera.retreat > 0) {
        *camera = ring_camera_place(picture->ring_camera, game->world, game_player(game),
                                    companion_on_show(picture),
                                    COMPANION_PANEL_WIDTH / picture->display->canvas.height);
    } else {
        return false;
    }
    return true;
}

// The renderer is shown a stand-in that shares all of the world but its hour.
static void draw_at_photos_hour(Renderer *renderer, FrameDesc frame, const Photo *photo)
{
    const World *world = frame.view.world;
    World stand_in = *world;
    stand_in.time.clock = photo_clock(photo, world);
    frame.view.world = &stand_in;
    renderer_draw(renderer, &frame);
    renderer->view.world = world;
}

static void draw_world(const Picture *picture, float world_seconds, float lag)
{
    Display *display = picture->display;
    const Session *session = picture->screens->session;
    const Game *game = session->game;
    const bool in_lab = picture->screens->open == SCREEN_LAB;
    const bool in_photo = picture->screens->open == SCREEN_PHOTO;
    const bool shows_ghosts = !in_photo && ghosts_are_about(&game->ghosts, game->world) &&
                              (in_lab || session_is_watching(session));
    Camera camera;
    const bool detached = place_camera(picture, lag, &camera);
    const FrameDesc frame = {
        .view = {.world = game->world,
                 .player = game_player(game),
                 .lag = lag,
                 .lead = game->prediction.lead,
                 .seconds = world_seconds,
                 .width = display->window.width,
                 .height = display->window.height,
                 .camera = detached ? &camera : NULL,
                 .player_colours = &display->canvas.theme.colours[BACKDROP_DARK][HUE_PLAYER_1]},
        .gizmos = session->console->gizmos && !session->at_title && !in_photo,
        .marks_player = in_lab && detached,
        .hides_marks = in_photo,
        .pinned = in_lab ? lab_panel_pinned(&picture->screens->lab, game->world) : NOBODY,
        .stressed_dial = picture->screens->companion.focused_dial,
        .ghosts = shows_ghosts ? &game->ghosts : NULL,
        .turntable = picture->screens->open == SCREEN_VIEWER ? &picture->turntable : NULL,
    };
    if (in_photo)
        draw_at_photos_hour(&display->renderer, frame, &picture->screens->photo);
    else
        renderer_draw(&display->renderer, &frame);
}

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

static void draw_players_interface(Picture *picture)
{
    Display *display = picture->display;
    Canvas *canvas = &display->canvas;
    Screens *screens = picture->screens;
    const View *view = &display->renderer.view;
    const Easel easel = display_easel(display, screens->session->game);
    const Subtitle subtitle = subtitle_for(&screens->subtitle, false);
    const Net *net = &screens->session->console->net;
    const HudDesc desc = {
        .under_screen = screens->open != SCREEN_NONE,
        .has_notice = notices_have_news(&screens->session->announcer->notices),
        .in_scene = screens->session->game->layers.in_scene,
        .can_replay = screens->session->showcase_path[0] != '\0',
        .top_of_subtitle = subtitle_top(&subtitle, &easel, room_for_subtitle(screens->open, canvas),
                                        screens->session->game->layers.scene_brain),
        .state_of_time = state_of_time(screens->session),
        .pings = &picture->pings,
        .net = &net->status};
    if (screens->open != SCREEN_ENDING)
        picture->top_of_notices = hud_draw(&picture->hud, &easel, view, desc);
    const int first = canvas->vertices.count;
    if (screens->open == SCREEN_PACK) {
        pack_screen_draw(&easel, &screens->pack.screen, display_pointer(display));
    } else if (screens->open == SCREEN_BUILD) {
        build_menu_draw(&easel, screens->build, display_pointer(display));
    } else if (screens->open == SCREEN_SIGN) {
        sign_panel_draw(&screens->sign, &easel);
    } else if (screens->open == SCREEN_MAP) {
        map_panel_draw(&screens->map, &easel,
                       (MapDesc){.view = view,
                                 .pings = &picture->pings,
                                 .is_shared = net_is_shared(net),
                                 .pointer = display_pointer(display)});
    } else if (screens->open == SCREEN_JOURNAL) {
        journal_panel_draw(&screens->journal, &easel);
    } else if (screens->open == SCREEN_COMPANION) {
        name_tags_draw(canvas, view);
        companion_panel_draw(&screens->companion, &easel, view, picture->requests);
    } else if (screens->open == SCREEN_ENDING) {
        ending_draw(&easel, screens->ending_seconds);
    } else if (config_audio(easel.world->config)->captions) {
        captions_draw(canvas, view, display->sound.captions);
    }
    if (screens->open != SCREEN_NONE && screens->open != SCREEN_ENDING)
        canvas_bring_in(canvas, first, picture->entrance.share);
}

static void draw_over_photo(Picture *picture, const Easel *easel)
{
    const float corner = 24;
    const Photo *photo = &picture->screens->photo;
    const Session *session = picture->screens->session;
    const bool in_scene = session->game->layers.in_scene;
    Canvas *canvas = easel->canvas;
    if (photo->flash > 0)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   untinted(1, 0.7f * photo->flash));
    if (photo->hides_help)
        return;
    if (in_scene)
        scoreboard_draw(&picture->hud.scoreboard, canvas, easel->world, corner);
    photo_help_draw(photo, easel,
                    net_is_shared(&session->console->net) ? PHOTO_TIME_IS_SHARED
                    : session->is_frozen                  ? PHOTO_TIME_IS_FROZEN
                                                          : PHOTO_TIME_RUNS,
                    in_scene);
}

static void draw_subtitle(const Screens *screens, const Easel *easel)
{
    const Screen open = screens->open;
    const Box room = room_for_subtitle(open, easel->canvas);
    const Subtitle subtitle = subtitle_for(&screens->subtitle, open == SCREEN_PHOTO);
    if (open == SCREEN_NONE || open == SCREEN_LAB ||
        (open == SCREEN_PHOTO && !screens->photo.hides_help))
        subtitle_draw(&subtitle, easel, room, screens->session->game->layers.scene_brain);
}

static void draw_over_play(Picture *picture)
{
    Screens *screens = picture->screens;
    const Session *session = screens->session;
    const Renderer *renderer = &picture->display->renderer;
    Canvas *canvas = &picture->display->canvas;
    overlay_draw_labels(canvas, &renderer->view, &renderer->gizmos);
    if (screens->open == SCREEN_LAB) {
        lab_panel_draw(&screens->lab, canvas, session->game, &renderer->view, picture->requests);
        return;
    }
    if (session->console->gizmos)
        overlay_draw(canvas, &renderer->view, session->pace);
    if (!renderer->view.detached || screens->open == SCREEN_COMPANION ||
        screens->open == SCREEN_ENDING)
        draw_players_interface(picture);
}

// Clear of the compass, of a menu's heading, and of a panel at the side.
static Box room_for_notices(const Picture *picture, const Canvas *canvas)
{
    const Screens *screens = picture->screens;
    const bool is_in_lab = screens->open == SCREEN_LAB || screens->open == SCREEN_VIEWER;
    const float widest = screens_focus(screens) == FOCUS_PLAY ? 630 : 900;
    const float width = canvas->width - (is_in_lab ? LAB_PANEL_WIDTH : 0) -
                        (screens->open == SCREEN_COMPANION ? COMPANION_PANEL_WIDTH : 0);
    return (Box){.x = max_float((width - widest) / 2, 8),
                 .y = screens->session->in_menu || screens->open == SCREEN_VIEWER
                          ? 2
                          : picture->top_of_notices,
                 .width = min_float(widest, width - 16),
                 .height = 150};
}

// The viewer tells only of its model's.
static bool tells_problems_itself(const Screens *screens)
{
    const Session *session = screens->session;
    return session->in_menu
               ? screens->menu.page == MENU_MODS
               : screens->open == SCREEN_VIEWER && session->announcer->notices.problem.length == 0;
}

static void draw_menu(Picture *picture, const Easel *easel)
{
    Canvas *canvas = easel->canvas;
    if (picture->entrance.dimness > 0)
        canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height},
                   themed(canvas, HUE_SHADE, 0.6f * picture->entrance.dimness));
    const int first = canvas->vertices.count;
    if (menu_draw(&picture->screens->menu, easel, picture->requests))
        soundscape_cue(&picture->display->sound, easel->world->config, "click");
    canvas_bring_in(canvas, first, picture->entrance.share);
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
static void follow_chat(Picture *picture, float seconds)
{
    Screens *screens = picture->screens;
    const Session *session = screens->session;
    const Chat *chat = &session->console->net.status.chat;
    const float for_pings = session->at_title ? INFINITY : seconds;
    const float for_lines = session->at_title || shows_chat(screens) ? for_pings : 0;
    if (chat->count == 0)
        return;
    if (pings_follow(&picture->pings, chat, for_pings))
        soundscape_cue(&picture->display->sound, session->game->world->config, "chime");
    if (chat_box_follow(&screens->chat, chat, for_lines) && !session->at_title)
        soundscape_cue(&picture->display->sound, session->game->world->config, "paper");
}

static void draw_silence(const Screens *screens, Canvas *canvas)
{
    const Net *net = &screens->session->console->net;
    if (!net->guest || net_is_lost(net) || guest_state(net->guest)->silence < NOTICEABLE_SILENCE)
        return;
    const bool is_clear = !screens->session->in_menu && screens->open == SCREEN_NONE;
    Text words = {0};
    text_format(&words, "Waiting for the host\u2026 %d s", (int)guest_state(net->guest)->silence);
    canvas_label(canvas, (Pen){FACE_BOLD, themed(canvas, HUE_ALERT, 1), is_clear ? 0.5f : 1, false},
                 is_clear ? canvas->width / 2 : canvas->width - 16,
                 is_clear ? canvas->height * 0.28f : 8, words.bytes);
    text_free(&words);
}

// Menus and screens fill the least size that there is, so only the HUD and the console can grow.
static void draw_interface(Picture *picture, float seconds)
{
    Display *display = picture->display;
    Canvas *canvas = &display->canvas;
    Screens *screens = picture->screens;
    const Session *session = screens->session;
    Announcer *announcer = session->announcer;
    const Config *config = session->game->world->config;
    const Easel easel = display_easel(display, session->game);
    const bool may_grow = !session->in_menu && screens->open == SCREEN_NONE;
    canvas_begin(canvas, display->window.width, display->window.height,
                 may_grow ? config_video(config)->interface_scale : 1);
    follow_entrance(&picture->entrance, screens, seconds);
    picture->top_of_notices = TOP_OF_NOTICES;
    if (screens->open != SCREEN_VIEWER)
        sign_boards_draw(canvas, &display->renderer.view);
    if (screens->open == SCREEN_PHOTO && seconds == 0) {
        canvas_end(canvas);
        return;
    }
    if (screens->open == SCREEN_PHOTO)
        draw_over_photo(picture, &easel);
    else if (screens->open == SCREEN_VIEWER)
        viewer_panel_draw(&screens->viewer, &easel, &picture->turntable, &display->renderer.view,
                          picture->requests);
    else if (!session->in_menu)
        draw_over_play(picture);
    else
        draw_menu(picture, &easel);
    if (!session->in_menu)
        draw_subtitle(screens, &easel);
    if (shows_chat(screens))
        chat_box_draw(&screens->chat, canvas, &session->console->net.status.chat,
                      &display->renderer.view);
    draw_silence(screens, canvas);
    if (session->in_menu || screens->open != SCREEN_NONE)
        notices_hide_keys(&announcer->notices);
    if (!announcer->console_is_open)
        notices_draw(&announcer->notices, &easel, room_for_notices(picture, canvas),
                     !tells_problems_itself(screens), seconds);
    terminal_draw(&announcer->terminal, canvas, announcer->console_is_open, seconds);
    if (screens_have_pad_pointer(screens))
        pointer_draw(&display->pointer, canvas);
    canvas_end(canvas);
}

// Those that the world opens have its sounds.
static void sound_screens(Picture *picture, const Config *config)
{
    static const char *const cues[SCREEN_COUNT] = {
        [SCREEN_PACK] = "pack",     [SCREEN_BUILD] = "take_up", [SCREEN_MAP] = "paper",
        [SCREEN_JOURNAL] = "paper", [SCREEN_LAB] = "click",     [SCREEN_PHOTO] = "click",
        [SCREEN_VIEWER] = "click"};
    const Screen open = picture->screens->open;
    const char *cue = cues[open == SCREEN_NONE ? picture->screen_heard : open];
    if (open != picture->screen_heard && cue)
        soundscape_cue(&picture->display->sound, config, cue);
    picture->screen_heard = open;
}

// Steps in a pause move the picture by just so many ticks, so that a script can film frame by
// frame.
static float seconds_stepped(const Picture *picture, const Game *game)
{
    const int64_t ticks = game->ticks_run - picture->ticks_drawn;
    return seconds_in(ticks < TICK_RATE / 2 ? (Tick)ticks : TICK_RATE / 2);
}

// The canvas is begun early, for the size that it will have.
static void set_turntable(Picture *picture, float seconds)
{
    Display *display = picture->display;
    canvas_begin(&display->canvas, display->window.width, display->window.height, 1);
    picture->turntable = model_viewer_update(
        &picture->screens->viewer, picture->screens->session->game->world->config, seconds);
    picture->turntable.room = viewer_panel_room(&display->canvas);
}

// A frame that takes no time is a screenshot's, which shows the world exactly as it is.
void picture_draw(Picture *picture, float world_seconds, float real_seconds)
{
    Display *display = picture->display;
    const Session *session = picture->screens->session;
    const View *view = &display->renderer.view;
    window_measure(&display->window);
    follow_jumps(picture, session->game);
    if (companion_on_show(picture).id)
        ring_camera_update(&picture->ring_camera, session->game->world, game_player(session->game),
                           picture->screens->companion.ring_reach, real_seconds);
    else
        picture->ring_camera = (RingCamera){0};
    screens_move_cameras(picture->screens, view, real_seconds);
    if (picture->screens->open == SCREEN_VIEWER)
        set_turntable(picture, real_seconds);
    if (session->game->paused)
        draw_world(picture, seconds_stepped(picture, session->game), 0);
    else
        draw_world(picture, world_seconds, real_seconds > 0 ? session_lag(session) : 0);
    picture->ticks_drawn = session->game->ticks_run;
    early_sounds_play(&display->sound, view->world, &session->game->prediction.events);
    soundscape_update(&display->sound, view->world, view->player, (Ears){view->eye, view->yaw},
                      real_seconds);
    sound_screens(picture, view->world->config);
    follow_chat(picture, real_seconds);
    draw_interface(picture, real_seconds);
}
