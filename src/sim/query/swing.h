// The timing of swings.
#pragma once

#include "config/tunables.h"
#include "core/maths.h"

// The time from the start of a creature's swing to its blow.
static inline float windup_of(const Kind *kind)
{
    return min_float(kind->weapon.windup_time, kind->weapon.attack_cooldown);
}
