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

void fuzz_feed(const Target *target, Rig *rig, const void *bytes, size_t size);
