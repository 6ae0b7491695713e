// One target for each reader of ours. Each takes any bytes, and uses whatever it makes of them for
// a moment.
#pragma once

#include "support/rig.h"

typedef struct Target {
    const char *name;
    void (*feed)(Rig *rig, Text *input);
    void (*sow)(Rig *rig, Text *seed); // makes a sound input to start from
} Target;

// Null-terminated.
extern const Target fuzz_targets[];

// A small game with some of everything. No target changes it, and they share its folder.
Rig fuzz_rig(void);

// A copy of its game that has no command which could touch a file, and no folder of its own.
Rig fuzz_copy(const Rig *rig);
World *fuzz_copy_world(const Rig *rig);

// Whatever is merely a lot of work is left undone, so that a slow input is a finding.
bool fuzz_is_small(const World *world);

void fuzz_feed(const Target *target, Rig *rig, const void *bytes, size_t size);
