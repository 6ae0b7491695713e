// One frame of the window: the world, whatever lies over it, and the sound that goes with it.
#include "app/panels/lab_panel.h"
#include "app/panels/menus.h"
#include "app/window/game.h"
#include "app/window/screens.h"
#include "sim/anatomy.h"
#include "ui/captions.h"

#define METER_INTERVAL 0.08

static void report_model_problems(Game *game)
{
    Text *problems = &game->renderer.figures.problems;
    if (problems->length > 0)
        game_announce(game, TONE_ERROR, "%s", problems->bytes);
    text_free(problems);
}

// Behind the title it drifts to and fro, over the player's shoulder.
static bool place_camera(const Game *game, float lag, Camera *camera)
{
    const World *world = game->console->world;
    Tripod tripod = game->tripod;
    *camera = game->lab.camera;
    if (game->lab.flying && !tripod.subject.id)
        return true;
    if (game->at_title) {
        const float time =
            ((float)(game->console->ticks_run % (3600 * TICK_RATE)) - lag) * TICK_SECONDS;
        tripod = (Tripod){world->player, 5,
                          GET(world, Body, world->player)->yaw - 14 + 20 * sinf(time / 14), -22};
    }
    if (!ecs_exists(&world->ecs, tripod.subject))
        return false;
    vec3s eye =
        glms_vec3_sub(middle_of(world, tripod.subject),
                      glms_vec3_scale(view_direction(tripod.yaw, tripod.pitch), tripod.distance));
    eye.y = max_float(eye.y, terrain_height(world->terrain, flat(eye)) + 0.4f);
    *camera = (Camera){eye, tripod.yaw, game->at_title ? -3 : tripod.pitch};
    return true;
}

static void draw_world(Game *game, float world_seconds, float real_seconds)
{
    const Console *console = game->console;
    if (game->world_drawn != console->loads) {
        renderer_change_world(&game->renderer, console->world);
        soundscape_change_world(&game->sound, console->world);
        game->hud = (Hud){0};
        game->tripod.subject = NOBODY;
    }
    if (game->rewinds_drawn != console->rewinds) {
        renderer_skip_time(&game->renderer, console->world);
        soundscape_change_world(&game->sound, console->world);
        game->hud.feed = (Feed){.cursor = console->world->events.count};
        game->tripod.subject = ecs_find(&console->world->ecs, game->tripod.subject.id);
    }
    game->world_drawn = console->loads;
    game->rewinds_drawn = console->rewinds;
    const float lag = game_time_flows(game) && real_seconds > 0
                          ? clamp(1 - (float)game->owed / TICK_SECONDS, 0, 1)
                          : 0;
    Camera camera;
    const bool detached = place_camera(game, lag, &camera);
    renderer_draw(&game->renderer,
                  &(FrameDesc){{console->world, lag, world_seconds, game->window.width,
                                game->window.height, detached ? &camera : NULL},
                               console->gizmos && !game->at_title,
                               game->input.screen == SCREEN_LAB && detached,
                               lab_panel_pinned(game),
                               ghosts_are_about(&console->ghosts, console->world) &&
                                       (game_is_watching(game) || game->input.screen == SCREEN_LAB)
                                   ? &console->ghosts
                                   : NULL});
    report_model_problems(game);
    soundscape_update(&game->sound, console->world,
                      (Ears){game->renderer.view.eye, game->renderer.view.yaw}, real_seconds);
}

static const char *state_of_time(const Game *game)
{
    if (game_is_playing_back(game))
        return "Playing a recording. Esc stops it";
    if (game_is_watching(game) && game_time_flows(game))
        return "Replaying. Move to take over";
    if (game_is_watching(game) || game->waits_for_player)
        return "Time is paused. Move to take over";
    if (game->console->paused)
        return "Time is paused. `pause` in the console goes on";
    return game->console->timescale < 1
               ? "Time is slowed. `timescale 1`, or Speed in the lab, undoes that"
               : "";
}

static void draw_over_play(Game *game)
{
    const Console *console = game->console;
    const View *view = &game->renderer.view;
    Canvas *canvas = &game->canvas;
    overlay_draw_labels(canvas, view, &game->renderer.gizmos);
    if (game->input.screen == SCREEN_LAB) {
        lab_panel_draw(game);
        return;
    }
    if (console->gizmos)
        overlay_draw(canvas, view, game->pace);
    if (view->detached)
        return;
    screens_draw(game);
    if (game->input.screen != SCREEN_NONE)
        return;
    if (config_audio(console->world->config)->captions)
        captions_draw(canvas, view, game->sound.captions);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, true}, canvas->width / 2,
                canvas->height * 0.72f, state_of_time(game), -1);
}

// Clear of the compass, of a menu's heading, and of the lab's panel.
static Box room_for_notices(const Game *game)
{
    const float widest = 900;
    const float width =
        game->canvas.width - (game->input.screen == SCREEN_LAB ? LAB_PANEL_WIDTH : 0);
    return (Box){max_float((width - widest) / 2, 8), game_is_in_menu(game) ? 2 : 70,
                 min_float(widest, width - 16), 150};
}

// Menus and screens fill the least size that there is, so only the HUD and the console can grow.
void game_draw(Game *game, float world_seconds, float real_seconds)
{
    Canvas *canvas = &game->canvas;
    const float zoom = config_video(game->console->world->config)->interface_scale;
    window_measure(&game->window);
    draw_world(game, world_seconds, real_seconds);
    canvas_begin(canvas, game->window.width, game->window.height,
                 game_is_in_menu(game) || game->input.screen != SCREEN_NONE ? 1 : zoom);
    if (game_is_in_menu(game))
        menus_draw(game);
    else
        draw_over_play(game);
    if (game->input.map != INPUT_CONSOLE)
        notices_draw(&game->notices, canvas, room_for_notices(game), real_seconds);
    terminal_draw(&game->terminal, canvas, game->input.map == INPUT_CONSOLE, real_seconds);
    canvas_end(canvas);
}

static void draw_progress(void *context, float share, const char *doing)
{
    Game *game = context;
    Canvas *canvas = &game->canvas;
    if (clock_seconds() - game->metered_at < METER_INTERVAL)
        return;
    SDL_PumpEvents();
    window_measure(&game->window);
    glViewport(0, 0, game->window.width, game->window.height);
    canvas_begin(canvas, game->window.width, game->window.height, 1);
    const Box bar = {canvas->width / 2 - 220, canvas->height * 0.58f, 440, 6};
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, rgba(INK, 1));
    canvas_text(canvas, (Pen){FACE_LOGO, rgba(PAPER, 1), 0.5f, false}, canvas->width / 2,
                canvas->height * 0.36f, "Golemwood", -1);
    canvas_box(canvas, bar, rgba(PAPER, 0.15f));
    canvas_box(canvas, (Box){bar.x, bar.y, bar.width * share, bar.height}, rgba(GOLD, 1));
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0.5f, false}, canvas->width / 2,
                bar.y + 20, doing, -1);
    canvas_end(canvas);
    window_present(&game->window, game->window.vsync, game->window.full_screen);
    game->metered_at = clock_seconds();
}

Meter game_meter(Game *game)
{
    return (Meter){draw_progress, game};
}
