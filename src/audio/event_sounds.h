// The sounds of what happens: the world's events, and creatures' feet. In a large crowd only the
// nearest few are heard, and the rest are left to its roar.
#pragma once

#include "audio/soundscape_state.h"

void event_sounds_play(Soundscape *scape, const World *world, Entity who, float seconds);
