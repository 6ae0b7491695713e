// A guest hears their own swing or dodge as it is predicted, and not again when the host's word of
// it comes.
#pragma once

#include "audio/soundscape_state.h"

// Plays those of the predicted events that are sounds, once each, however often they are predicted.
void predicted_sounds_play(Soundscape *scape, const World *world, const EventLog *predicted);

// True if it has been played for that tick, or one close to it.
bool predicted_sounds_have(const Soundscape *scape, const char *name, Tick tick);
