// The name, health and poise of a creature with a title, while it fights the player.
#pragma once

#include "render/duel.h"
#include "render/view.h"
#include "ui/widgets/bars.h"

// All zero shows nothing.
typedef struct BossBar {
    Duel nearby;    // whoever that is fighting
    Duel duel;      // the same, once it is the player's fight
    uint32_t shown; // the id that the chip is of
    Chip chip;
} BossBar;

// Call it every frame, shown or not.
void boss_bar_follow(BossBar *bar, const World *world, Entity player);

// It fades in as a fight begins, and out after it.
float boss_bar_opacity(const BossBar *bar, const View *view);

// Returns where it ends, which is `top` if there is none.
float boss_bar_draw(BossBar *bar, Canvas *canvas, const View *view, float top, bool is_named);
