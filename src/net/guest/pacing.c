#include "net/guest/pacing.h"

enum {
    MOST_SPARE = TICK_RATE / 3, // any more that are waiting are run at once
    SPARE_WINDOW = TICK_RATE,
    NUDGE_INTERVAL = TICK_RATE / 10,
    LONGEST_NUDGING = TICK_RATE / 6,
};

void pacing_restart(Pacing *pacing, Tick tick, const Prediction *prediction)
{
    pacing->skew = tick + prediction->lead - pacing->clock;
    pacing->sample_count = 0;
    pacing->samples_from = pacing->clock;
}

void pacing_note_ping(Pacing *pacing, int64_t clock, Tick arrival)
{
    if (clock > pacing->samples_from && pacing->clock - clock < MOST_LEAD)
        pacing->samples[pacing->sample_count++ % LEAD_SAMPLES] = arrival - clock;
    if (pacing->sample_count == 2 * LEAD_SAMPLES)
        pacing->sample_count = LEAD_SAMPLES;
}

// Running short puts the world further behind, and so the ticks in hand grow to what the line
// needs. Those that have not been needed for a while are used up again, one at a time.
int pacing_ticks_due(Pacing *pacing, double seconds, int waiting)
{
    pacing->owed += seconds;
    const int passed = (int)fmin(pacing->owed * TICK_RATE, LAST_TICK);
    pacing->owed = fmod(pacing->owed, 1.0 / TICK_RATE);
    pacing->clock += passed;
    if (passed == 0)
        return 0;
    pacing->is_starved = waiting < passed;
    int due = min_int(passed, waiting);
    if (waiting - due > MOST_SPARE)
        due = waiting - 1;
    pacing->least_spare = min_int(pacing->least_spare, waiting - due);
    if (pacing->clock >= pacing->spare_from + SPARE_WINDOW) {
        due += pacing->least_spare > 0;
        pacing->least_spare = MOST_SPARE;
        pacing->spare_from = pacing->clock;
    }
    return due;
}

// By how much to move the player's time now. A late order is corrected and an early one only waits,
// so it goes by the slowest of the recent pings.
static int64_t nudge(Pacing *pacing)
{
    if (pacing->sample_count == 0)
        return 0;
    int64_t wanted = pacing->samples[0];
    for (int i = 1; i < min_int(pacing->sample_count, LEAD_SAMPLES); i++)
        wanted = pacing->samples[i] > wanted ? pacing->samples[i] : wanted;
    const int64_t error = wanted - pacing->skew;
    if (pacing->sample_count == 1 || error < -LONGEST_NUDGING)
        return error;
    if (error == 0 || pacing->clock < pacing->nudged_at + NUDGE_INTERVAL)
        return 0;
    pacing->nudged_at = pacing->clock;
    return error > 0 ? 1 : -1;
}

static Tick lead_at(const Pacing *pacing, Tick tick)
{
    return (Tick)fmin(fmax((double)(pacing->clock + pacing->skew - tick), 0), MOST_LEAD);
}

float pacing_lead(Pacing *pacing, Tick tick, Prediction *prediction)
{
    prediction->lead = lead_at(pacing, tick);
    pacing->skew += nudge(pacing);
    prediction_shift(prediction, lead_at(pacing, tick) - prediction->lead);
    const float lag = clamp(1 - (float)(pacing->owed * TICK_RATE), 0, 1);
    prediction->early = pacing->is_starved && prediction->lead < MOST_LEAD ? lag : 0;
    return pacing->is_starved ? 0 : lag;
}
