// The text that goes with the gizmos: their labels, and the figures of the running game.
#pragma once

#include "render/gizmos/gizmos.h"
#include "render/view.h"
#include "ui/draw/canvas.h"

// Smoothed over the last half second or so.
typedef struct Pace {
    float frame_seconds, tick_seconds;
} Pace;

void debug_overlay_draw_labels(Canvas *canvas, const View *view, const Gizmos *gizmos);
void debug_overlay_draw(Canvas *canvas, const View *view, Pace pace);
