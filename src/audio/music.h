// The music. In peace it is a phrase now and then. Danger brings in the stems of one piece, more of
// them as it grows; and an assault or a titled foe has a theme of its own.
#pragma once

#include "audio/soundscape_state.h"

void music_play(Soundscape *scape, const World *world, Entity who, float seconds);
