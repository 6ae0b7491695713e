#include "app/window/presenter.h"

#include "app/panels/viewer_panel.h"
#include "app/window/ending_camera.h"
#include "audio/predicted_sounds.h"
#include "sim/read_creature.h"

// Forgets what was seen and heard before a load or a rewind.
static void follow_jumps(Presenter *presenter, const Game *game)
{
    Display *display = presenter->display;
    const World *world = game->world;
    if (presenter->loads_drawn != game->loads) {
        renderer_change_world(&display->renderer, world);
        soundscape_change_world(&display->sound, world, game_player(game));
        // What was done to set a scene is no news.
        presenter->ui.hud = game->layers.in_scene ? hud_from_now(world) : (Hud){0};
    }

    if (presenter->rewinds_drawn != game->rewinds) {
        renderer_skip_time(&display->renderer, world);
        soundscape_change_world(&display->sound, world, game_player(game));
        presenter->ui.hud = hud_from_now(world);
        Orbit *orbit = &presenter->screens->orbit;
        orbit->subject = ecs_find(&world->ecs, orbit->subject.id);
    }
    const bool at_title = presenter->screens->session->at_title;
    if (at_title && (!presenter->was_at_title || presenter->loads_drawn != game->loads))
        presenter->title_yaw = orbit_title_yaw(world, game_player(game));
    presenter->was_at_title = at_title;
    presenter->loads_drawn = game->loads;
    presenter->rewinds_drawn = game->rewinds;
}

static Entity companion_on_show(const Presenter *presenter)
{
    const Game *game = presenter->screens->session->game;
    return presenter->screens->open == SCREEN_COMPANION
               ? opened_companion(game->world, game_player(game))
               : NOBODY;
}

// False if the view is the player's own.
static bool place_camera(const Presenter *presenter, float lag, Camera *camera)
{
    enum { TITLE_LOOP = 3600 * TICK_RATE }; // short enough for a float to stay smooth
    const Screens *screens = presenter->screens;
    const Game *game = screens->session->game;
    if (screens->session->at_title) {
        const float seconds = ((float)(game->ticks_run % TITLE_LOOP) - lag) * TICK_SECONDS;
        *camera = orbit_title_camera(game->world, game_player(game), presenter->title_yaw, seconds);
    } else if (screens->open == SCREEN_PHOTO) {
        *camera = screens->photo.flight.camera;
        camera->field_of_view =
            photo_field_of_view(&screens->photo, config_video(game->world->config)->field_of_view);
    } else if (screens->open == SCREEN_ENDING &&
               is_alive(game->world, game->world->progress.beacon)) {
        *camera = ending_camera(game->world, screens->ending_seconds);
    } else if (ecs_exists(&game->world->ecs, screens->orbit.subject)) {
        *camera = orbit_camera(screens->orbit, game->world);
    } else if (screens->lab_camera.flying) {
        *camera = screens->lab_camera.camera;
    } else if (presenter->ring_camera.retreat > 0) {
        *camera = ring_camera_place(presenter->ring_camera, game->world, game_player(game),
                                    companion_on_show(presenter),
                                    COMPANION_PANEL_WIDTH / presenter->display->canvas.height);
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

static void draw_world(const Presenter *presenter, float world_seconds, float lag)
{
    Display *display = presenter->display;
    const Session *session = presenter->screens->session;
    const Game *game = session->game;
    const bool in_lab = presenter->screens->open == SCREEN_LAB;
    const bool in_photo = presenter->screens->open == SCREEN_PHOTO;
    const bool shows_ghosts = !in_photo && ghosts_are_present(&game->ghosts, game->world) &&
                              (in_lab || session_is_watching(session));
    Camera camera;
    const bool detached = place_camera(presenter, lag, &camera);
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
        .pinned = in_lab ? lab_panel_pinned(&presenter->screens->lab, game->world) : NOBODY,
        .stressed_dial = presenter->screens->companion.focused_dial,
        .ghosts = shows_ghosts ? &game->ghosts : NULL,
        .turntable = presenter->screens->open == SCREEN_VIEWER ? &presenter->ui.turntable : NULL,
    };
    if (in_photo)
        draw_at_photos_hour(&display->renderer, frame, &presenter->screens->photo);
    else
        renderer_draw(&display->renderer, &frame);
}

// Those that the world opens have its sounds.
static void sound_screens(Presenter *presenter, const Config *config)
{
    static const char *const cues[SCREEN_COUNT] = {
        [SCREEN_PACK] = "pack",     [SCREEN_BUILD] = "take_up", [SCREEN_MAP] = "paper",
        [SCREEN_JOURNAL] = "paper", [SCREEN_LAB] = "click",     [SCREEN_PHOTO] = "click",
        [SCREEN_VIEWER] = "click"};
    const Screen open = presenter->screens->open;
    const char *cue = cues[open == SCREEN_NONE ? presenter->screen_heard : open];
    if (open != presenter->screen_heard && cue)
        soundscape_cue(&presenter->display->sound, config, cue);
    presenter->screen_heard = open;
}

// Steps in a pause move the picture by just so many ticks, so that a script can film frame by
// frame.
static float seconds_stepped(const Presenter *presenter, const Game *game)
{
    const int64_t ticks = game->ticks_run - presenter->ticks_drawn;
    return seconds_in(ticks < TICK_RATE / 2 ? (Tick)ticks : TICK_RATE / 2);
}

// The canvas is begun early, for the size that it will have.
static void set_turntable(Presenter *presenter, float seconds)
{
    Display *display = presenter->display;
    canvas_begin(&display->canvas, display->window.width, display->window.height, 1);
    presenter->ui.turntable = model_viewer_update(
        &presenter->screens->viewer, presenter->screens->session->game->world->config, seconds);
    presenter->ui.turntable.room = viewer_panel_room(&display->canvas);
}

// A frame that takes no time is a screenshot's, which shows the world exactly as it is.
void presenter_draw(Presenter *presenter, float world_seconds, float real_seconds)
{
    Display *display = presenter->display;
    const Session *session = presenter->screens->session;
    const View *view = &display->renderer.view;
    window_measure(&display->window);
    follow_jumps(presenter, session->game);
    if (companion_on_show(presenter).id)
        ring_camera_update(&presenter->ring_camera, session->game->world,
                           game_player(session->game), presenter->screens->companion.ring_reach,
                           real_seconds);
    else
        presenter->ring_camera = (RingCamera){0};
    screens_move_cameras(presenter->screens, view, real_seconds);
    if (presenter->screens->open == SCREEN_VIEWER)
        set_turntable(presenter, real_seconds);
    if (session->game->paused)
        draw_world(presenter, seconds_stepped(presenter, session->game), 0);
    else
        draw_world(presenter, world_seconds, real_seconds > 0 ? session_lag(session) : 0);
    presenter->ticks_drawn = session->game->ticks_run;
    predicted_sounds_play(&display->sound, view->world, &session->game->prediction.events);
    soundscape_update(&display->sound, view->world, view->player, (Ears){view->eye, view->yaw},
                      real_seconds);
    sound_screens(presenter, view->world->config);
    window_ui_draw(&presenter->ui, real_seconds);
}
