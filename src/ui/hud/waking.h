// The morning after a night's sleep: eyelids that open on the number of the day. It is only drawn,
// so the player can act throughout, and a fight ends it at once.
#pragma once

#include "render/view.h"
#include "ui/draw/canvas.h"

// All zero is wide awake.
typedef struct Waking {
    int64_t cursor;
    Tick began;
    bool is_under_way, is_rested;
} Waking;

// Takes in what has happened since the last call.
void waking_read(Waking *waking, const View *view, bool is_fighting);

// From 0 for shut to 1 for wide open.
float waking_openness(const Waking *waking, const View *view);

void waking_draw(const Waking *waking, Canvas *canvas, const View *view);
