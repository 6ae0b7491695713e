// The timing of swings.
#pragma once

#include "config/tunables.h"
#include "core/maths.h"

// Wind-up, live window and recovery together, in seconds.
static inline float swing_length(const Kind *tool)
{
    return tool->weapon.windup_time + tool->weapon.live_time + tool->weapon.recovery_time;
}

// The time from the start of a creature's swing to its blow.
static inline float windup_of(const Kind *kind)
{
    return min_float(kind->weapon.windup_time, kind->weapon.attack_cooldown);
}
