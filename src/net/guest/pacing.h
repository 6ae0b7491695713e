// A guest's time. The host's ticks come in bunches and late, and are to be shown evenly; and the
// guest's own player is to be just far enough ahead for an order to reach the host by its tick.
#pragma once

#include "game/prediction.h"

enum { LEAD_SAMPLES = 12 };

// All zero has had no ticks.
typedef struct Pacing {
    double owed;   // seconds that do not yet make a tick
    int64_t clock; // ticks of this game's own time, whether or not the world had one to run

    // The player is at `clock + skew`. Each sample is the skew that a ping would have needed.
    int64_t skew, samples[LEAD_SAMPLES];
    int sample_count;
    int64_t samples_from, nudged_at; // by the clock

    int least_spare; // ticks that were waiting after any frame since `spare_from`
    int64_t spare_from;
    bool is_starved;
} Pacing;

// For when the world's time has jumped, or changed its speed.
void pacing_restart(Pacing *pacing, Tick tick, const Prediction *prediction);

// A ping that left at that time of the clock reached the host at that tick.
void pacing_note_ping(Pacing *pacing, int64_t clock, Tick arrival);

// How many of the ticks that are waiting to run, so many of the world's seconds after the last
// call.
int pacing_ticks_due(Pacing *pacing, double seconds, int waiting);

// Call it after running them. Returns how far a picture should be behind the world.
float pacing_lead(Pacing *pacing, Tick tick, Prediction *prediction);
