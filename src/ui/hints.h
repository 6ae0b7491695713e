// What to do next, one step at a time. A hint stays until the world shows it done, or it is
// dismissed.
#pragma once

#include "sim/world.h"
#include "ui/canvas.h"

// All zero is the start.
typedef struct Hints {
    uint32_t past, dismissed; // a bit for each
} Hints;

void hints_draw(Hints *hints, Canvas *canvas, const World *world);
// After the last, those that were dismissed come back.
void hints_dismiss(Hints *hints, const World *world);
