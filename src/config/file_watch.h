// Tells from the stamps of some files when they have been saved. Unlike a notification, that
// survives an editor that saves by renaming, and works on any file system.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define LOOK_INTERVAL 0.15 // seconds

typedef struct FileWatch {
    uint64_t read, seen; // the stamp when they were last read, and at the last look
} FileWatch;

static inline FileWatch file_watch_at(uint64_t stamp)
{
    return (FileWatch){.read = stamp, .seen = stamp};
}

// True once a change has held for a second look, so that a file is seldom read half written.
static inline bool file_watch_look(FileWatch *watch, uint64_t stamp)
{
    const bool has_settled = stamp == watch->seen && stamp != watch->read;
    watch->seen = stamp;
    return has_settled;
}
