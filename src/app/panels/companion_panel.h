// The panel of a golem of one's own: its orders, its mind, its ranges and its runes. It stands at
// one side, so that the golem can be seen to heed it.
#pragma once

#include "app/panels/name_field.h"
#include "app/panels/rune_rack.h"
#include "render/view.h"

#define COMPANION_PANEL_WIDTH 460.0f

// All zero is freshly opened.
typedef struct CompanionPanel {
    Gui gui;
    NameField name;
    RuneRack runes;
    int order_key;    // the number key that has been pressed since the last frame, from 1
    int focused_dial; // from 1, or 0
    int held_ring;    // the dial whose ring is being dragged on the ground, likewise
    float ring_reach; // the radius to be seen while a dial is being set, or 0
    bool shows_text;
    int first_line; // of that
} CompanionPanel;

// Leaves it all zero.
void companion_panel_free(CompanionPanel *panel);

void companion_panel_handle(CompanionPanel *panel, const KeySettings *keys,
                            const InputEvent *event);

// For whichever companion the player has opened.
void companion_panel_draw(CompanionPanel *panel, const UiContext *ui, const View *view,
                          Requests *requests);
