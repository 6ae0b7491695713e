// Passing lines about what the player has gained and done, read from the events.
#pragma once

#include "render/view.h"
#include "ui/hud/message_line.h"
#include "ui/widgets/icons.h"

enum { FEED_LINES = 6 };

// All zero is empty.
typedef struct Feed {
    int64_t cursor;
    Event gains[FEED_LINES]; // newest first; a count of 0 is none
    Event deed;
} Feed;

// Draws the gains, at the side, and offers the rest to the line.
void feed_draw(Feed *feed, const UiContext *ui, const View *view, MessageLine *line);
