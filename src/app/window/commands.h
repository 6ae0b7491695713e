// The console commands that need a window. A headless game has them too, and refuses them.
#pragma once

#include "app/window/picture.h"

extern const Command window_commands[];

// What they act on.
typedef struct CommandHost {
    Picture *picture;
    Screens *screens;
    Worlds *worlds;
    Autosave *autosave;
} CommandHost;

// Gives them their window, and has every command wait for a save that is under way. The host must
// outlast the console's use.
void window_commands_attach(Console *console, CommandHost *host);
