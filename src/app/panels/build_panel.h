// Moves the build menu's cursor by the mouse, the keys or a pad.
#pragma once

#include "ui/build_menu.h"

// Returns the piece that the event chooses, or NO_SECTION. `point` is where a mouse event happened.
KindId build_panel_handle(BuildMenu *menu, const Easel *easel, const SDL_Event *event, vec2s point);
