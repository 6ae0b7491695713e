// What is drawn over the world in play: needs, the quick slots, the compass, the health of what has
// been struck, and where a blow came from.
#pragma once

#include "ui/feed.h"

// All zero is that of a world just opened.
typedef struct Hud {
    Feed feed;

} Hud;

// With a screen open over it, only what the player must still keep an eye on.
void hud_draw(Hud *hud, const Easel *easel, const View *view, bool under_screen);
