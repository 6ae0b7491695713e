// The sounds of the player's own body, which make no events: steps, strokes, breath and hands.
#pragma once

#include "audio/soundscape_state.h"

// How the player is just now.
PlayerReading player_sounds_read(const World *world, Entity who);

// Plays whatever has changed since they were last heard.
void player_sounds_play(Soundscape *scape, const World *world, Entity who);
