// Tells whoever is waiting how far a long job has come, and lets them cancel it.
#pragma once

#include <stdbool.h>

typedef struct MeterReading {
    float share; // of the whole job, from 0 to 1
    const char *doing;
    bool can_cancel;
} MeterReading;

// All zero tells nobody.
typedef struct Meter {
    bool (*report)(void *context, MeterReading reading); // false cancels
    void *context;
    float before, after; // the shares of the whole job that lie outside this part of it
} Meter;

static inline float meter_share(Meter meter, float share)
{
    return meter.before + (1 - meter.before - meter.after) * share;
}

// For a part of the job, whose own shares then run from 0 to 1.
static inline Meter meter_part(Meter meter, float from, float to)
{
    return (Meter){meter.report, meter.context, meter_share(meter, from),
                   1 - meter_share(meter, to)};
}

// False if the job is cancelled. It must then free what it has made, and report no more.
__attribute__((warn_unused_result)) static inline bool meter_report(Meter meter, float share,
                                                                    const char *doing)
{
    return !meter.report ||
           meter.report(meter.context, (MeterReading){meter_share(meter, share), doing, true});
}

// For a step that will be finished whatever the answer.
static inline void meter_tell(Meter meter, float share, const char *doing)
{
    if (meter.report)
        meter.report(meter.context, (MeterReading){meter_share(meter, share), doing, false});
}
