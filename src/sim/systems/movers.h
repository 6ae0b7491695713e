// A run of consecutive creatures, copied out of their components while they take this tick's step.
//
// Each number has an array, so that the loops over them turn into vector instructions. They are
// plain arithmetic for one creature, and give the same bits whether or not they do.
#pragma once

#include "sim/data/batch.h"

#include "core/transpose.h"

// A batch moves a run at a time, so that these arrays stay in the processor's nearest cache.
enum { LANES = 8, RUN_ROWS = 64 };

// In ticks of getting nowhere: when it edges sideways, how often it doubts its route, and when it
// only waits.
enum { STALL_TO_VEER = TICK_RATE / 5, STALL_TO_REPLAN = TICK_RATE, STALL_TO_REST = 6 * TICK_RATE };

// Loops over a run in whole groups of lanes, and so a little past its end.
#define LANES_EACH(i, count)                                                                       \
    for (int group_ = 0; group_ < (count); group_ += LANES)                                        \
        for (int lane_ = 0, i = group_; lane_ < LANES; lane_++, i++)

// The rest of a run, which only fills out the last group, is all zero to begin with.
typedef struct Movers {
    Batch batch; // cut down to the run
    // What each is, and how the last tick left it.
    const Kind *kind[RUN_ROWS];
    float radius[RUN_ROWS];
    int32_t is_alive[RUN_ROWS];
    float x[RUN_ROWS], y[RUN_ROWS], z[RUN_ROWS];
    float velocity_x[RUN_ROWS], velocity_y[RUN_ROWS], velocity_z[RUN_ROWS];
    float knock_x[RUN_ROWS], knock_z[RUN_ROWS];
    float stride[RUN_ROWS], squeeze[RUN_ROWS];
    int32_t stalled[RUN_ROWS], veer[RUN_ROWS], insists[RUN_ROWS];
    int32_t strikes[RUN_ROWS];      // or wants to
    int32_t awaits_route[RUN_ROWS]; // and has none meanwhile, so it is not yet held up
    // What steering makes of it.
    float yaw[RUN_ROWS], spin[RUN_ROWS];
    float turn_left[RUN_ROWS]; // degrees, until it faces as it wants to
    float wanted_x[RUN_ROWS], wanted_z[RUN_ROWS];
    float step_x[RUN_ROWS], step_z[RUN_ROWS]; // with any knock-back
    // And the crowd, which also cuts the step down. With no other creature at hand this is 0, and
    // otherwise the freer side of its step: 1 for the right and -1 for the left.
    int32_t freer_side[RUN_ROWS];
} Movers;

_Static_assert(offsetof(Body, yaw) == 12 && offsetof(Intent, yaw) == 12 &&
                   offsetof(Motion, spin) == 12 &&
                   offsetof(Motion, squeeze) == offsetof(Motion, stride) + 12,
               "these are copied four floats at a time");

// True in one tick of every so many, which is not the same one for all runs.
static inline bool movers_are_due(const Movers *movers, int interval)
{
    return (movers->batch.world->tick + movers->batch.first / RUN_ROWS) % interval == 0;
}

// Some of the creatures of a run, as a bit for each.
typedef uint64_t Subset;

#define SUBSET_EACH(i, subset)                                                                     \
    for (Subset rest_ = (subset); rest_; rest_ &= rest_ - 1)                                       \
        for (int i = __builtin_ctzll(rest_), once_ = 1; once_; once_ = 0)

// Those whose flag is not 0.
static inline Subset movers_flagged(const Movers *movers, const int32_t flags[RUN_ROWS])
{
    Subset clear = 0;
    for (int i = 0; i < movers->batch.count; i += LANES)
        clear |= (Subset)(int4_bits(int4_load(flags + i) == 0) |
                          int4_bits(int4_load(flags + i + 4) == 0) << 4)
                 << i;
    return ~clear & (UINT64_MAX >> (64 - movers->batch.count));
}
