// The window and its OpenGL 3.3 context.
#pragma once

#include <SDL.h>

#include "core/error.h"

// All zero does nothing.
typedef struct LossHook {
    void (*run)(void *context);
    void *context;
} LossHook;

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    int width, height; // in pixels, which on a scaled display are not the mouse's units
    bool vsync, full_screen;

    // Runs if the display is lost, in the middle of whichever call to SDL or OpenGL found that out.
    // It may use neither the window nor OpenGL, and afterwards the process ends with a failure.
    LossHook on_loss;
} Window;

// A size of 0 picks one to suit the display. The error says what to do about a failure. The Window
// must stay where it is until it is closed.
bool window_open(Window *window, int width, int height, Error *error);
void window_close(Window *window);

// Brings `width` and `height` up to date.
void window_measure(Window *window);

// Shows what has been drawn, and keeps up with the two settings.
void window_present(Window *window, bool vsync, bool full_screen);

// Shows it again if it is minimised, as it may be when it has a question.
void window_bring_back(Window *window);

// In a box of its own, which needs no window and waits to be closed.
void window_show_error(const char *message);

// True if the picture is drawn by the processor, for want of a graphics card.
bool window_is_software(void);

// From the mouse's units to pixels.
SDL_Point window_pixel(const Window *window, SDL_Point pointer);
