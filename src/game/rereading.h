// Reads a game's config files in the background, as that takes longer than a frame.
#pragma once

#include "core/thread.h"
#include "game/game.h"

// All zero is idle. It must not move while it is at work.
typedef struct Rereading {
    Thread *thread;
    // Copies, as the game plays on meanwhile.
    Layers layers;
    Config *before;
    int changes; // how many times the game's had been replaced by then

    Config *after;
    Report report;
} Rereading;

void rereading_start(Rereading *rereading, const Game *game);

// Waits for it, and then does as game_reload with SKIP_FAULTY_FILES would.
bool rereading_finish(Rereading *rereading, Game *game, Report *report, Text *changes);

// Waits for any that is at work, and drops it.
void rereading_free(Rereading *rereading);
