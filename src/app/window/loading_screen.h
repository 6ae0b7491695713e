// What the window shows while a world is made or opened. Esc, or closing the window, cancels.
#pragma once

#include "app/window/display.h"

typedef struct LoadingScreen {
    Display *display;
    double drawn_at;
    bool cancelled; // by its last answer
} LoadingScreen;

LoadingScreen loading_screen_new(Display *display);

// The screen is drawn, and the keys are read, as this is told of progress.
Meter loading_screen_meter(LoadingScreen *screen);
