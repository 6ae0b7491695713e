#include "app/window/loading_screen.h"

#include "ui/screens/loading_page.h"

#define FRAME_INTERVAL 0.08
#define FIRST_DELAY 0.25

static void draw(Display *display, MeterReading reading)
{
    Canvas *canvas = &display->canvas;
    Window *window = &display->window;
    window_measure(window);
    glViewport(0, 0, window->width, window->height);
    canvas_begin(canvas, window->width, window->height, 1);
    loading_page_draw(canvas, reading, display->uses_pad);
    canvas_end(canvas);
    window_present(window, window->vsync, window->full_screen);
}

static bool is_escape(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_START ||
               event->cbutton.button == SDL_CONTROLLER_BUTTON_B;
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           event->key.keysym.scancode == SDL_SCANCODE_ESCAPE;
}

static int SDLCALL notice_cancel(void *cancelled, SDL_Event *event)
{
    *(bool *)cancelled |= event->type == SDL_QUIT || is_escape(event);
    return 1;
}

// The page that comes back must not be left by that Esc, nor begin again for an impatient click.
// Every other event stays in the queue for the game's loop, a request to quit among them.
static void forget_presses(void)
{
    SDL_FlushEvent(SDL_KEYDOWN);
    SDL_FlushEvent(SDL_TEXTINPUT);
    SDL_FlushEvent(SDL_MOUSEBUTTONDOWN);
    SDL_FlushEvent(SDL_CONTROLLERBUTTONDOWN);
}

static bool report(void *context, MeterReading reading)
{
    LoadingScreen *screen = context;
    screen->cancelled = false;
    SDL_PumpEvents();
    if (reading.can_cancel)
        SDL_FilterEvents(notice_cancel, &screen->cancelled);
    if (screen->cancelled) {
        forget_presses();
        return false;
    }
    if (!reading.can_cancel || clock_seconds() - screen->drawn_at >= FRAME_INTERVAL) {
        draw(screen->display, reading);
        screen->drawn_at = clock_seconds();
    }
    return true;
}

// An ordinary island is ready before this is worth painting.
LoadingScreen loading_screen_new(Display *display)
{
    return (LoadingScreen){.display = display, .drawn_at = clock_seconds() + FIRST_DELAY};
}

Meter loading_screen_meter(LoadingScreen *screen)
{
    return (Meter){.report = report, .context = screen};
}
