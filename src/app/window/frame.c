// One frame of the window: the world, whatever lies over it, and the sound that goes with it.
#include "app/panels/lab_panel.h"
#include "app/panels/menus.h"
#include "app/window/client.h"
#include "app/window/screens.h"
#include "ui/captions.h"

#define METER_INTERVAL 0.08

static void report_model_problems(Client *client)
{
    Text *problems = &client->renderer.figures.problems;
    if (problems->length > 0)
        client_announce(client, TONE_ERROR, "%s", problems->bytes);
    text_free(problems);
}

// Behind the title it drifts to and fro, over the player's shoulder.
static bool place_camera(const Client *client, float lag, Camera *camera)
{
    const World *world = client->game->world;
    Tripod tripod = client->tripod;
    *camera = client->lab.camera;
    if (client->lab.flying && !tripod.subject.id)
        return true;
    if (client->at_title) {
        const float time =
            ((float)(client->game->ticks_run % (3600 * TICK_RATE)) - lag) * TICK_SECONDS;
        tripod = (Tripod){
            game_player(client->game), 5,
            GET(world, Body, game_player(client->game))->yaw - 14 + 20 * sinf(time / 14), -22};
    }
    if (!ecs_exists(&world->ecs, tripod.subject))
        return false;
    vec3s eye =
        glms_vec3_sub(middle_of(world, tripod.subject),
                      glms_vec3_scale(view_direction(tripod.yaw, tripod.pitch), tripod.distance));
    eye.y = max_float(eye.y, terrain_height(world->terrain, flat(eye)) + 0.4f);
    *camera = (Camera){eye, tripod.yaw, client->at_title ? -3 : tripod.pitch};
    return true;
}

static void draw_world(Client *client, float world_seconds, float real_seconds)
{
    const Console *console = client->console;
    if (client->world_drawn != console->game->loads) {
        renderer_change_world(&client->renderer, console->game->world);
        soundscape_change_world(&client->sound, console->game->world, game_player(client->game));
        client->hud = (Hud){0};
        client->tripod.subject = NOBODY;
    }
    if (client->rewinds_drawn != console->game->rewinds) {
        renderer_skip_time(&client->renderer, console->game->world);
        soundscape_change_world(&client->sound, console->game->world, game_player(client->game));
        client->hud.feed = (Feed){.cursor = console->game->world->events.count};
        client->tripod.subject = ecs_find(&console->game->world->ecs, client->tripod.subject.id);
    }
    client->world_drawn = console->game->loads;
    client->rewinds_drawn = console->game->rewinds;
    const float lag = client_time_flows(client) && real_seconds > 0
                          ? clamp(1 - (float)client->owed / TICK_SECONDS, 0, 1)
                          : 0;
    Camera camera;
    const bool detached = place_camera(client, lag, &camera);
    renderer_draw(
        &client->renderer,
        &(FrameDesc){{console->game->world, game_player(client->game), lag, world_seconds,
                      client->window.width, client->window.height, detached ? &camera : NULL},
                     console->gizmos && !client->at_title,
                     client->input.screen == SCREEN_LAB && detached,
                     lab_panel_pinned(client),
                     ghosts_are_about(&console->game->ghosts, console->game->world) &&
                             (client_is_watching(client) || client->input.screen == SCREEN_LAB)
                         ? &console->game->ghosts
                         : NULL});
    report_model_problems(client);
    soundscape_update(&client->sound, console->game->world, game_player(client->game),
                      (Ears){client->renderer.view.eye, client->renderer.view.yaw}, real_seconds);
}

static const char *state_of_time(const Client *client)
{
    if (client_is_playing_back(client))
        return "Playing a recording. Esc stops it";
    if (client_is_watching(client) && client_time_flows(client))
        return "Replaying. Move to take over";
    if (client_is_watching(client) || client->waits_for_player)
        return "Time is paused. Move to take over";
    if (client->game->paused)
        return "Time is paused. `pause` in the console goes on";
    return client->game->timescale < 1
               ? "Time is slowed. `timescale 1`, or Speed in the lab, undoes that"
               : "";
}

static void draw_over_play(Client *client)
{
    const Console *console = client->console;
    const View *view = &client->renderer.view;
    Canvas *canvas = &client->canvas;
    overlay_draw_labels(canvas, view, &client->renderer.gizmos);
    if (client->input.screen == SCREEN_LAB) {
        lab_panel_draw(client);
        return;
    }
    if (console->gizmos)
        overlay_draw(canvas, view, client->pace);
    if (view->detached)
        return;
    screens_draw(client);
    if (client->input.screen != SCREEN_NONE)
        return;
    if (config_audio(console->game->world->config)->captions)
        captions_draw(canvas, view, client->sound.captions);
    canvas_text(canvas, (Pen){FACE_BOLD, rgba(GOLD, 1), 0.5f, true}, canvas->width / 2,
                canvas->height * 0.72f, state_of_time(client), -1);
}

// Clear of the compass, of a menu's heading, and of the lab's panel.
static Box room_for_notices(const Client *client)
{
    const float widest = 900;
    const float width =
        client->canvas.width - (client->input.screen == SCREEN_LAB ? LAB_PANEL_WIDTH : 0);
    return (Box){max_float((width - widest) / 2, 8), client_is_in_menu(client) ? 2 : 70,
                 min_float(widest, width - 16), 150};
}

// Menus and screens fill the least size that there is, so only the HUD and the console can grow.
void client_draw(Client *client, float world_seconds, float real_seconds)
{
    Canvas *canvas = &client->canvas;
    const float zoom = config_video(client->game->world->config)->interface_scale;
    window_measure(&client->window);
    draw_world(client, world_seconds, real_seconds);
    canvas_begin(canvas, client->window.width, client->window.height,
                 client_is_in_menu(client) || client->input.screen != SCREEN_NONE ? 1 : zoom);
    if (client_is_in_menu(client))
        menus_draw(client);
    else
        draw_over_play(client);
    if (client->input.map != INPUT_CONSOLE)
        notices_draw(&client->notices, canvas, room_for_notices(client), real_seconds);
    terminal_draw(&client->terminal, canvas, client->input.map == INPUT_CONSOLE, real_seconds);
    canvas_end(canvas);
}

static void draw_progress(void *context, float share, const char *doing)
{
    Client *client = context;
    Canvas *canvas = &client->canvas;
    if (clock_seconds() - client->metered_at < METER_INTERVAL)
        return;
    SDL_PumpEvents();
    window_measure(&client->window);
    glViewport(0, 0, client->window.width, client->window.height);
    canvas_begin(canvas, client->window.width, client->window.height, 1);
    const Box bar = {canvas->width / 2 - 220, canvas->height * 0.58f, 440, 6};
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, rgba(INK, 1));
    canvas_text(canvas, (Pen){FACE_LOGO, rgba(PAPER, 1), 0.5f, false}, canvas->width / 2,
                canvas->height * 0.36f, "Golemwood", -1);
    canvas_box(canvas, bar, rgba(PAPER, 0.15f));
    canvas_box(canvas, (Box){bar.x, bar.y, bar.width * share, bar.height}, rgba(GOLD, 1));
    canvas_text(canvas, (Pen){FACE_TEXT, rgba(FADED, 1), 0.5f, false}, canvas->width / 2,
                bar.y + 20, doing, -1);
    canvas_end(canvas);
    window_present(&client->window, client->window.vsync, client->window.full_screen);
    client->metered_at = clock_seconds();
}

Meter client_meter(Client *client)
{
    return (Meter){draw_progress, client};
}
