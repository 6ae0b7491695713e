// The console commands that need a window. A headless game has them too, and refuses them.
#pragma once

#include "app/window/presenter.h"
#include "console/commands/commands.h"

extern const Command window_commands[];

// A console with these and all the others.
static inline Console *console_new_with_window_commands(Game *game)
{
    Console *console = console_new_with_commands(game);
    console_add_commands(console, window_commands);
    return console;
}

// What they act on.
typedef struct WindowParts {
    Presenter *presenter;
    Screens *screens;
    Worlds *worlds;
    Autosave *autosave;
    Requests *requests;
} WindowParts;

// Gives them their window. The parts must outlast the console's use.
void window_commands_attach(Console *console, WindowParts *parts);
