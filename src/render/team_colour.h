// The colour that tells a team apart.
#pragma once

#include <stdint.h>

// As 0xRRGGBB: the one that it is named for, or else one that follows from its name.
uint32_t team_colour(const char *name);
