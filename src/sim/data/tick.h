// Simulation time, counted in fixed ticks.
#pragma once

#include <stdint.h>

typedef int32_t Tick;

// NEVER is so long ago that every timer has run out; no difference of two ticks overflows.
enum { TICK_RATE = 60, LAST_TICK = (1 << 30) - 1, NEVER = -(1 << 30) };

// Creatures perceive and decide every this many ticks, in turns, and at once when struck.
enum { THINK_INTERVAL = TICK_RATE / 10 };

#define TICK_SECONDS (1.0f / TICK_RATE)

static inline Tick ticks_in(float seconds)
{
    return (Tick)((double)seconds * TICK_RATE + 0.5);
}
static inline float seconds_in(Tick ticks)
{
    return (float)ticks / TICK_RATE;
}
