// A leaky bucket, which lets so much happen at once, and then so much a second.
#pragma once

#include <stdbool.h>

// All zero has had nothing taken.
typedef struct RateLimit {
    double used, at;
} RateLimit;

// Counts one more, or is false if there is no room for it now.
bool rate_limit_take(RateLimit *limit, double now, double burst, double rate);
