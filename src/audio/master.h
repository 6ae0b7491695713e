// The last stage of the mix: a filter that muffles it, and a limiter that keeps it from clipping.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Channels are mixed this much too quietly, so that their sum has room, and the limiter makes it
// up.
#define MASTER_HEADROOM 4.0f

// All zero passes sound as it is. But for `is_muffled`, only the device's thread touches it.
typedef struct Master {
    SDL_atomic_t is_muffled;
    float muffling;    // from 0 to 1, easing towards that
    float poles[2][2]; // of the filter, by side
    float reduction;   // of the limiter's gain, from 1
} Master;

// As under water.
void master_muffle(Master *master, bool muffled);

// Works in place on so many frames of two samples.
void master_process(Master *master, int16_t *samples, int frames);
