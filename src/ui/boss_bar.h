// The name, health and poise of a creature with a title, while it fights nearby.
#pragma once

#include "render/duel.h"
#include "render/view.h"
#include "ui/bars.h"

// All zero shows nothing.
typedef struct BossBar {
    Duel duel;
    uint32_t shown; // the id that the chip is of
    Chip chip;
} BossBar;

// Returns where it ends, which is `top` if there is none.
float boss_bar_draw(BossBar *bar, Canvas *canvas, const View *view, float top);
