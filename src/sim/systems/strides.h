// The steps that a batch of creatures take in the tick under way.
//
// Each number has an array, so that the loops over them turn into vector instructions. They are
// plain arithmetic for one creature, and give the same bits whether or not they do.
#pragma once

#include "sim/data/batch.h"

#include "core/simd.h"

enum { LANES = 8 };

// In ticks of getting nowhere: when it edges sideways, how often it doubts its route, and when it
// only waits.
enum { STALL_TO_VEER = TICK_RATE / 5, STALL_TO_REPLAN = TICK_RATE, STALL_TO_REST = 6 * TICK_RATE };

// Loops over a batch in whole groups of lanes, and so a little past its end.
#define LANES_EACH(i, count)                                                                       \
    for (int group_ = 0; group_ < (count); group_ += LANES)                                        \
        for (int lane_ = 0, i = group_; lane_ < LANES; lane_++, i++)

// The rest of a batch, which only fills out the last group, repeats its last creature.
typedef struct Strides {
    Batch batch;
    // What each is, and how the last tick left it.
    const Kind *kind[BATCH_ROWS];
    float radius[BATCH_ROWS];
    int32_t is_alive[BATCH_ROWS];
    float x[BATCH_ROWS], y[BATCH_ROWS], z[BATCH_ROWS];
    float velocity_x[BATCH_ROWS], velocity_z[BATCH_ROWS];
    float knock_x[BATCH_ROWS], knock_z[BATCH_ROWS];
    int32_t stalled[BATCH_ROWS], veer[BATCH_ROWS];
    int32_t awaits_route[BATCH_ROWS]; // and has none meanwhile, so it is not yet held up
    // What steering makes of it.
    float yaw[BATCH_ROWS], spin[BATCH_ROWS];
    float turn_left[BATCH_ROWS]; // degrees, until it faces as it wants to
    float wanted_x[BATCH_ROWS], wanted_z[BATCH_ROWS];
    float step_x[BATCH_ROWS], step_z[BATCH_ROWS]; // with any knock-back
    // And the crowd, which also cuts the step down. With no other creature at hand this is 0, and
    // otherwise the freer side of its step: 1 for the right and -1 for the left.
    int32_t freer_side[BATCH_ROWS];
} Strides;

// Lists the creatures of the batch whose flag is not 0, and returns how many there are.
static inline int strides_list(const Strides *strides, const int32_t flags[BATCH_ROWS],
                               uint8_t listed[BATCH_ROWS])
{
    // The numbers of the bits that are set in four, a byte each.
    static const uint32_t set_bits[16] = {0,     0,       1,       0x100,    2,     0x200,
                                          0x201, 0x20100, 3,       0x300,    0x301, 0x30100,
                                          0x302, 0x30200, 0x30201, 0x3020100};
    int count = 0;
    for (int i = 0; i < strides->batch.count; i += 4) {
        const unsigned bits = int4_bits((int4_load(flags + i) != 0) &
                                        ((Int4){0, 1, 2, 3} < strides->batch.count - i));
        const uint32_t four = set_bits[bits] + 0x01010101U * (uint32_t)i;
        memcpy(listed + count, &four, sizeof four);
        count += bits_set_in_four(bits);
    }
    return count;
}
