#include "audio/master.h"

#include "core/maths.h"

#define CEILING (0.85f * INT16_MAX)
#define MARGIN 1.05f // or the gain would only ever approach what a peak needs

// Each is a share of the way, in one frame at 44.1 kHz.
#define ATTACK 0.01f
#define RELEASE 0.00004f
#define MUFFLE_RATE 0.0004f
#define CUTOFF 0.09f // about 650 Hz

// In silence the filter would decay into denormal numbers, which are slow.
#define DENORMAL_GUARD 1e-6f

void master_muffle(Master *master, bool muffled)
{
    SDL_AtomicSet(&master->is_muffled, muffled);
}

static float reduction_for(float peak)
{
    return 1 - CEILING / max_float(peak, CEILING);
}

static float filter(float poles[2], float sample, float muffling)
{
    poles[0] = mix(poles[0], sample + DENORMAL_GUARD, CUTOFF);
    poles[1] = mix(poles[1], poles[0], CUTOFF);
    return mix(sample, poles[1], muffling);
}

// The gain starts down for the buffer's peak before that comes, so the wave keeps its shape. Only a
// peak in the first few frames has to be caught as it arrives.
void master_process(Master *master, int16_t *samples, int frames)
{
    const float muffled = (float)SDL_AtomicGet(&master->is_muffled);
    int peak = 0;
    for (int i = 0; i < 2 * frames; i++)
        peak = max_int(peak, abs(samples[i]));
    const float wanted = reduction_for(MARGIN * MASTER_HEADROOM * (float)peak);
    for (int i = 0; i < frames; i++, samples += 2) {
        float sides[2];
        master->muffling = clamp(master->muffling + (2 * muffled - 1) * MUFFLE_RATE, 0, 1);
        for (int side = 0; side < 2; side++)
            sides[side] = filter(master->poles[side], MASTER_HEADROOM * (float)samples[side],
                                 master->muffling);
        master->reduction =
            max_float(mix(master->reduction, wanted, wanted > master->reduction ? ATTACK : RELEASE),
                      reduction_for(max_float(fabsf(sides[0]), fabsf(sides[1]))));
        for (int side = 0; side < 2; side++)
            samples[side] = (int16_t)(sides[side] * (1 - master->reduction));
    }
}
