// Moves the build menu's cursor by the mouse, the keys or a pad.
#pragma once

#include "platform/input_event.h"
#include "ui/screens/build_menu.h"

// Returns the piece that the event chooses, or NO_SECTION.
KindId build_panel_handle(BuildMenu *menu, const UiContext *ui, const InputEvent *event);
