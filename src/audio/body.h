// The sounds of the player's own body, which make no events: steps, strokes, breath and hands.
#pragma once

#include "audio/soundscape_state.h"

BodyState body_state(const World *world, Entity who);

// Plays whatever has changed since they were last heard.
void body_sound(Soundscape *scape, const World *world, Entity who);
