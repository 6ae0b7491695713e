// The sounds that go on: the place, the hour, the weather, and the roar of a crowd.
#pragma once

#include "audio/soundscape_state.h"

void ambience_play(Soundscape *scape, const World *world, float seconds);
