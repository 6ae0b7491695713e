// Going back in time by the timeline.
#pragma once

#include "game/game.h"

// Puts the world back as it was at a tick, after that tick's orders, and pauses. It plays by the
// present config.
bool rewind_to(Game *game, Tick tick, Error *error);

// Replays what was undone, as fast as it will go, up to a tick.
void rewind_forward(Game *game, Tick tick);

// Writes a recording of everything since a tick.
bool rewind_record(Game *game, Tick tick, const char *path, Error *error);

// Says how far back it can go, and why no further.
void rewind_print_reach(const Game *game, Text *text);
