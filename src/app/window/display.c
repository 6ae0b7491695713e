#include "app/window/display.h"

#define METER_INTERVAL 0.08

bool display_open(Display *display, const Launch *launch, Error *error)
{
    *display = (Display){0};
    if (!window_open(&display->window, launch->options->width, launch->options->height, error))
        return false;
    if (canvas_init(&display->canvas, launch->game_folder, error))
        return true;
    display_close(display);
    return false;
}

void display_close(Display *display)
{
    canvas_free(&display->canvas);
    window_close(&display->window);
}

bool display_start(Display *display, const Launch *launch, const World *world, Error *error)
{
    if (!renderer_init(&display->renderer, world, launch->game_folder, launch->user_folder, error))
        return false;
    Error silence;
    if (!mixer_open(&display->sound.mixer, launch->game_folder, launch->user_folder, &silence))
        log_line("golemwood: warning: %s", silence.message);
    return true;
}

void display_stop(Display *display)
{
    mixer_close(&display->sound.mixer);
    renderer_free(&display->renderer);
}

static void draw_progress(void *context, float share, const char *doing)
{
    Display *display = context;
    Canvas *canvas = &display->canvas;
    if (clock_seconds() - display->metered_at < METER_INTERVAL)
        return;
    SDL_PumpEvents();
    window_measure(&display->window);
    glViewport(0, 0, display->window.width, display->window.height);
    canvas_begin(canvas, display->window.width, display->window.height, 1);
    const Box bar = {canvas->width / 2 - 220, canvas->height * 0.58f, 440, 6};
    canvas_box(canvas, (Box){0, 0, canvas->width, canvas->height}, rgba(INK, 1));
    canvas_text(canvas, (Pen){.face = FACE_LOGO, .colour = rgba(PAPER, 1), .align = 0.5f},
                canvas->width / 2, canvas->height * 0.36f, "Golemwood", -1);
    canvas_box(canvas, bar, rgba(PAPER, 0.15f));
    canvas_box(canvas, (Box){bar.x, bar.y, bar.width * share, bar.height}, rgba(GOLD, 1));
    canvas_text(canvas, (Pen){.face = FACE_TEXT, .colour = rgba(FADED, 1), .align = 0.5f},
                canvas->width / 2, bar.y + 20, doing, -1);
    canvas_end(canvas);
    window_present(&display->window, display->window.vsync, display->window.full_screen);
    display->metered_at = clock_seconds();
}

Meter display_meter(Display *display)
{
    return (Meter){.report = draw_progress, .context = display};
}

Easel display_easel(Display *display, const Game *game)
{
    return (Easel){.canvas = &display->canvas,
                   .figures = &display->renderer.figures,
                   .world = game->world,
                   .player = game_player(game)};
}

static vec2s in_points(const Display *display, SDL_Point pointer)
{
    const SDL_Point pixel = window_pixel(&display->window, pointer);
    const float scale = display->canvas.scale;
    return (vec2s){{(float)pixel.x / scale, (float)pixel.y / scale}};
}

vec2s display_pointer_at(const Display *display, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION)
        return in_points(display, (SDL_Point){event->motion.x, event->motion.y});
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        return in_points(display, (SDL_Point){event->button.x, event->button.y});
    return display_pointer(display);
}

vec2s display_pointer(const Display *display)
{
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    return in_points(display, pointer);
}
