// What stays on the screen while a player builds: the piece from the menu between its neighbours,
// and a reminder of the keys.
#pragma once

#include "ui/widgets/icons.h"

// Draws nothing unless a piece is in hand. `bottom` is the top of the quick slots.
void build_hud_draw(const UiContext *ui, float bottom);
