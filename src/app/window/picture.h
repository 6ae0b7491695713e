// One frame of the window: the world, whatever lies over it, and the sound that goes with it.
#pragma once

#include "app/window/asset_watch.h"
#include "app/window/ring_camera.h"
#include "app/window/screens.h"

#include "ui/hud.h"

// A panel fades in as it is opened. It takes input all the while.
typedef struct Entrance {
    int panel;     // a Screen, or past those a MenuPage
    float share;   // from 0 to 1
    float dimness; // of the world behind a menu, which stays from one page to the next
} Entrance;

typedef struct Picture {
    Display *display;
    AssetWatch *assets;
    Screens *screens;
    Requests *requests; // a panel takes its clicks as it is drawn, and asks for things here
    Hud hud;
    Pings pings;
    Entrance entrance;
    float top_of_notices; // in this frame
    Turntable turntable;  // in this frame, if the viewer is open
    RingCamera ring_camera;
    Screen screen_heard;
    int64_t ticks_drawn;            // a value of Game.ticks_run
    int loads_drawn, rewinds_drawn; // values of Game.loads and Game.rewinds
    bool was_at_title;
    float title_yaw;
} Picture;

// Draws a frame without showing it. Both times are since the last.
void picture_draw(Picture *picture, float world_seconds, float real_seconds);
