// The pack, beside the recipe book or an open chest; in creative mode, every item and creature too.
#pragma once

#include "ui/screens/pack_layout.h"

// It sorts the book afresh, except while the pointer is on the list, where what is about to be
// clicked must not move.
void pack_screen_draw(const UiContext *ui, PackScreen *screen, vec2s pointer);
