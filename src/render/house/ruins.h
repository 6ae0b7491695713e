// What is added to the wall of a place: a broken crest, fallen blocks, ivy and carved runes. None
// of it collides.
#pragma once

#include "render/house/walling.h"

// How much of its top a wall leaves to its crest.
#define CREST_DEPTH (2 * MASONRY_COURSE)

// True for a place's stone wall that has nothing on it.
bool ruins_has_crest(const Draft *draft);

// `walling` is the whole wall, with its crest.
void ruins_add(const Draft *draft, const Walling *walling);

// On the end face of a pier, which is `reach` along the frame.
void ruins_add_runes(const Draft *draft, const Frame *frame, float reach);
