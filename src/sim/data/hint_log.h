// How far a player has come through the hints.
#pragma once

#include <stdint.h>

#include "config/kind.h"

// Any more than this can still be shown, but are done only while the world shows them to be.
enum { MOST_LOGGED_HINTS = 160 };

typedef enum HintMark { HINT_IS_OPEN, HINT_IS_SKIPPED, HINT_IS_DONE } HintMark;

// An entry for each hint of which there is something to remember, in no order.
typedef struct HintLog {
    int32_t hints[MOST_LOGGED_HINTS]; // each a section, or NO_SECTION in an unused entry
    float seconds[MOST_LOGGED_HINTS]; // of its delay, and then of being shown
    uint8_t marks[MOST_LOGGED_HINTS]; // each a HintMark
} HintLog;

// The entry of that section, or -1. That of NO_SECTION is the first unused one.
static inline int hint_log_find(const HintLog *log, int32_t hint)
{
    for (int i = 0; i < MOST_LOGGED_HINTS; i++)
        if (log->hints[i] == hint)
            return i;
    return -1;
}

// The same, but it takes an unused entry if need be. -1 if the log is full.
static inline int hint_log_enter(HintLog *log, int32_t hint)
{
    const int known = hint_log_find(log, hint);
    if (known >= 0)
        return known;
    const int entry = hint_log_find(log, NO_SECTION);
    if (entry >= 0) {
        log->hints[entry] = hint;
        log->seconds[entry] = 0;
        log->marks[entry] = HINT_IS_OPEN;
    }
    return entry;
}

static inline HintMark hint_log_mark(const HintLog *log, int32_t hint)
{
    const int entry = hint_log_find(log, hint);
    return entry < 0 ? HINT_IS_OPEN : (HintMark)log->marks[entry];
}
