// What the game is seen and heard through: the window, what draws in it, and the sound.
#pragma once

#include "app/launch/launch.h"
#include "app/window/pointer.h"
#include "audio/soundscape.h"
#include "render/renderer.h"
#include "ui/widgets/icons.h"

typedef struct Display {
    Window window;
    Canvas canvas;
    Pointer pointer;
    Renderer renderer;
    Soundscape sound;
    Bestiary bestiary;
    Report findings; // of the models, sounds, themes and bestiaries that are in use
    bool uses_pad;   // so prompts name its buttons
} Display;

// Opens the window, with enough to draw a loading screen. A failure leaves nothing to close.
bool display_open(Display *display, const Launch *launch, Error *error);
void display_close(Display *display);

// Makes ready to show a world. Call display_stop even if it fails.
bool display_start(Display *display, const Launch *launch, const Game *game, Error *error);
void display_stop(Display *display);

// For drawing the interface of the game's own player.
UiContext display_ui(Display *display, const Game *game);

// In the canvas's points.
vec2s display_pointer(const Display *display);
