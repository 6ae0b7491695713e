// The creature lab: one pinned creature with its reasons and its numbers, over a bar that
// moves through time.
#pragma once

#include "app/panels/lab_sliders.h"
#include "app/panels/time_bar.h"
#include "render/view.h"

#define LAB_PANEL_WIDTH 420.0f

// All zero has nothing pinned.
typedef struct LabPanel {
    Gui gui;
    TimeBar time;
    uint32_t pinned; // an id, since a handle does not outlast a rewind
    LabSliders sliders;
    int first_reason; // how far the list has been scrolled
} LabPanel;

void lab_panel_pin(LabPanel *lab, Entity creature);

// Pins whatever a player aims at, or else what was pinned before, or the nearest creature.
void lab_panel_pin_likeliest(LabPanel *lab, const World *world, Entity player);

// Nobody if it is not in the world at this moment.
Entity lab_panel_pinned(const LabPanel *lab, const World *world);

// A click outside the panel pins what the view shows there.
void lab_panel_draw(LabPanel *lab, Canvas *canvas, const Game *game, const View *view,
                    Requests *requests);
