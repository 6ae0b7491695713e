// Tells whoever is waiting how far a long job has come.
#pragma once

// All zero tells nobody.
typedef struct Meter {
    void (*report)(void *context, float share, const char *doing);
    void *context;
} Meter;

static inline void meter_report(Meter meter, float share, const char *doing)
{
    if (meter.report)
        meter.report(meter.context, share, doing);
}
