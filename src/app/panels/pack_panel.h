// Turns clicks, drags and keys on the pack's screen into orders.
//
// Unlike the other panels it gives them at once, since what a click means depends on what the one
// before has lifted.
#pragma once

#include "game/game.h"
#include "platform/input_event.h"
#include "ui/screens/pack_screen.h"

// All zero is the first page.
typedef struct PackPanel {
    PackScreen screen;
    bool dragging;
    int dragged_from; // a slot
    bool is_done; // the last event made a creature, and the pack should close so that it is seen
    bool wants_build_menu; // by the last event
} PackPanel;

// Anything that the player should be told is added to `remark`.
void pack_panel_handle(PackPanel *pack, Game *game, const UiContext *ui, const InputEvent *event,
                       Text *remark);

// Frees what it holds, and forgets all but where the book was open.
void pack_panel_close(PackPanel *pack);
