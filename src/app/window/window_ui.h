// All that lies over the world in the window: the HUD, the open screen or the menu, the chat,
// notices and the console.
#pragma once

#include "app/window/display.h"
#include "app/window/screens.h"
#include "ui/hud/hud.h"

// A panel fades in as it is opened. It takes input all the while.
typedef struct Entrance {
    int panel;     // a Screen, or past those a MenuPage
    float share;   // from 0 to 1
    float dimness; // of the world behind a menu, which stays from one page to the next
} Entrance;

typedef struct WindowUi {
    Display *display;
    Screens *screens;
    Requests *requests; // a panel takes its clicks as it is drawn, and asks for things here
    Hud hud;
    Pings pings;
    Entrance entrance;
    float top_of_notices; // in this frame
    Turntable turntable;  // in this frame, if the viewer is open
} WindowUi;

// After the world, so many seconds after the last frame. A screenshot's takes none.
void window_ui_draw(WindowUi *window_ui, float seconds);
