#include "net/host/rate_limit.h"

#include <math.h>

bool rate_limit_take(RateLimit *limit, double now, double burst, double rate)
{
    limit->used = fmax(limit->used - (now - limit->at) * rate, 0);
    limit->at = now;
    const bool has_room = limit->used + 1 <= burst;
    limit->used += has_room;
    return has_room;
}
