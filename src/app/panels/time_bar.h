// The lab's bar along the bottom of the window: what the pinned creature did when, and the controls
// of time.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets/gui.h"

#define TIME_BAR_HEIGHT 124.0f

// All zero is at rest.
typedef struct TimeBar {
    bool seeking; // it has been dragged, and whoever takes the game there has not yet arrived
    Tick sought;
} TimeBar;

// `pinned` is a creature's id.
void time_bar_draw(TimeBar *bar, Gui *gui, Box box, const Game *game, uint32_t pinned,
                   Requests *requests);
