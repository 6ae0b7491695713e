// What the world sounds like: its events, footsteps, the place, the hour, the weather, and
// music. It reads the world and its events, and changes neither.
#pragma once

#include "audio/soundscape_state.h"

// `seconds` is real time since the last call.
void soundscape_update(Soundscape *scape, const World *world, Entity who, Ears ears, float seconds);

// Forgets the last world, after a load or a rewind.
void soundscape_change_world(Soundscape *scape, const World *world, Entity who);

// A sound of the interface.
void soundscape_cue(Soundscape *scape, const Config *config, const char *name);
