// The console commands that need a window. A headless game has them too, and refuses them.
#pragma once

#include "app/window/picture.h"

extern const Command window_commands[];

// What they act on.
typedef struct WindowParts {
    Picture *picture;
    Screens *screens;
    Worlds *worlds;
    Autosave *autosave;
} WindowParts;

// Gives them their window. The parts must outlast the console's use.
void window_commands_attach(Console *console, WindowParts *parts);
