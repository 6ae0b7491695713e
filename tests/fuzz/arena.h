// The small world that a fuzzer's inputs are tried in. No input changes it: each gets a copy.
#pragma once

#include "net/socket.h"
#include "save/snapshot.h"
#include "support/rig.h"

// Building a config costs in proportion to its sections, and many inputs build one. So most are
// tried with only a few of the game's own.
typedef enum Content { CONTENT_SOME, CONTENT_ALL } Content;

typedef struct Arena {
    Rig rig;
    Snapshot snapshot;
    size_t held;
    int names;        // in its config, which the copies share and may add to
    Text save;        // of its world
    Network *network; // with no socket on it
} Arena;

Arena arena_open(Content content);
void arena_close(Arena *arena);

// Forgets what the last input's copies have left in the config.
void arena_reset(Arena *arena);

// One that has been filled in, and has not been checked or made ready to run.
World *arena_unpack(const Arena *arena);

World *arena_copy_world(const Arena *arena);

// It has no command which could touch a file, and no folder of its own.
Rig arena_copy(const Arena *arena);

// Whatever is merely a lot of work is left undone, so that a slow input is a finding.
bool fuzz_is_small(const World *world);

// Runs the lines, which it cuts up, and checks that each reply is JSON. None waits for more
// than so many ticks.
void fuzz_run_lines(Console *console, char *lines, Guard guard, int most_ticks);

// Plays for a moment, and asks about everything.
void fuzz_live_a_little(Console *console);
