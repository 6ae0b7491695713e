// One target for each reader of ours. Each takes any bytes.
//
// To use what has been read costs many times as much as to read it. So every input is *read*, which
// goes straight to the reader with no file, seal or socket in between; and a share is also
// *played*: brought in as a player's would be, and lived with for a moment.
#pragma once

#include "fuzz/arena.h"

typedef struct Target {
    const char *name;
    Content content;
    bool (*read)(Arena *arena, Text *input); // true if the reader accepts it
    void (*play)(Arena *arena, Text *input); // null if reading does it all
    int one_in;                              // of those accepted is played, and fewer of the rest
    void (*sow)(Arena *arena, Text *seed);   // makes a sound input to start from
} Target;

extern const Target config_target, brain_target, console_target, recording_target, map_target,
    model_target, gltf_target, gltf_edits_target, save_target, from_guest_target, from_host_target;

// Null-terminated.
extern const Target *const fuzz_targets[];

// Whether it is played follows from its bytes, unless `always_plays`. True if it was.
bool fuzz_feed(const Target *target, Arena *arena, const void *bytes, size_t size,
               bool always_plays);

// The arena's save with those edits, which may be any bytes, and sealed as a forger would.
Text fuzz_forge_save(const Arena *arena, const Text *edits);
