// The book beside the pack: its tabs, its search, its list, and all about the entry that was last
// pointed at.
#pragma once

#include "ui/screens/pack_layout.h"

#define SEARCH_KEY SDL_SCANCODE_F

void book_view_draw(const UiContext *ui, const PackScreen *screen, const PackLayout *layout,
                    Spot under);

// For what the pointer is on, over all else.
void book_view_draw_tooltip(const UiContext *ui, const PackScreen *screen, Spot under);
