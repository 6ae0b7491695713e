// The sounds of what happens: the world's events, and creatures' feet. In a throng only the nearest
// few are heard, and the rest are left to its roar.
#pragma once

#include "audio/soundscape_state.h"

void happenings_sound(Soundscape *scape, const World *world, Entity who, float seconds);
