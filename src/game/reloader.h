// Reads a game's config files in the background, as that takes longer than a frame.
#pragma once

#include "core/thread.h"
#include "game/game.h"

// All zero is idle. It must not move while it is at work.
typedef struct Reloader {
    Thread *thread;
    // The game plays on meanwhile, so these are its own.
    Layers layers;
    Config *held;  // the game's, which is too large to copy within a frame
    Config before; // the same, but for its names, which alone may grow
    int changes;   // how many times the game's had been replaced by then

    Config *after;
    Report report;
} Reloader;

void reloader_start(Reloader *reloader, Game *game);

// Waits for it, and then does as game_reload with SKIP_FAULTY_FILES would.
bool reloader_finish(Reloader *reloader, Game *game, Report *report, Text *changes);

// Waits for any that is at work, and drops it.
void reloader_free(Reloader *reloader);
