// A card by the pointer, which says what a thing is and what can be done with it.
#pragma once

#include "ui/widgets/item_info.h"

// Any of the texts may be null.
typedef struct Tooltip {
    const char *title, *note, *body, *actions;
    Hue note_hue;
    Stats stats;
} Tooltip;

// Beside a box, on whichever side has room.
void tooltip_draw(Canvas *canvas, Box beside, Tooltip tooltip);
