// Presents one frame of the window: the world through whichever camera is in use, its sound, and
// then the interface.
#pragma once

#include "app/window/asset_watch.h"
#include "app/window/ring_camera.h"
#include "app/window/window_ui.h"

typedef struct Presenter {
    Display *display;
    AssetWatch *assets;
    Screens *screens;
    WindowUi ui;
    RingCamera ring_camera;
    Screen screen_heard;
    int64_t ticks_drawn;            // a value of Game.ticks_run
    int loads_drawn, rewinds_drawn; // values of Game.loads and Game.rewinds
    bool was_at_title;
    float title_yaw;
} Presenter;

// Draws a frame without showing it. Both times are since the last.
void presenter_draw(Presenter *presenter, float world_seconds, float real_seconds);
