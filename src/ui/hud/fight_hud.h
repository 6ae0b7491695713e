// What is drawn round the crosshair in a fight: what came of each blow, where one came from, the
// draw of a bow, and being rooted.
#pragma once

#include "render/view.h"
#include "ui/widgets/context.h"

// The flash of a blow that was taken, and an arc towards where it came from.
void fight_hud_draw_taken(Canvas *canvas, const View *view);

// Marked ground and roots, at the foot of the window, behind the rest of the HUD.
void fight_hud_draw_underfoot(const UiContext *ui, const View *view);

void fight_hud_draw(const UiContext *ui, const View *view);

// Shades a quick slot for as long as the gift or the cure in it cannot be used again.
void fight_hud_draw_cooldown(const UiContext *ui, Box slot, Stack stack);
