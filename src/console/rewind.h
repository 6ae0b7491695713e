// Going back in time by the journal.
#pragma once

#include "console/console.h"

// Puts the world back as it was at a tick, after that tick's commands, and pauses. It plays by the
// present config.
bool rewind_to(Console *console, Tick tick, Error *error);

// Replays what was undone, as fast as it will go, up to a tick.
void rewind_forward(Console *console, Tick tick);

// Writes a recording of everything since a tick.
bool rewind_record(Console *console, Tick tick, const char *path, Error *error);

// Says how far back it can go, and why no further.
void rewind_print_reach(const Console *console, Text *text);
