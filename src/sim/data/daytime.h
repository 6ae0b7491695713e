// The time of day, in milliseconds of the world's own 24 hours.
#pragma once

#include "core/maths.h"

enum {
    MINUTE = 60 * 1000,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    DAWN = 5 * HOUR + 30 * MINUTE,
    NOON = 12 * HOUR,
    NIGHTFALL = 20 * HOUR + 30 * MINUTE,
};

typedef struct Daytime {
    int32_t day; // whole ones since the start
    int32_t clock;
} Daytime;

static inline bool is_night(Daytime time)
{
    return time.clock >= NIGHTFALL || time.clock < DAWN;
}

// From 0 by day to 1 at night.
static inline float darkness(Daytime time)
{
    const float hour = (float)time.clock / HOUR;
    return smooth_step(19, 21, hour) + smooth_step(6.5f, 4.5f, hour);
}

// The next time that the clock reads so.
static inline Daytime daytime_next(Daytime time, int32_t clock)
{
    return (Daytime){time.day + (clock < time.clock), clock};
}
