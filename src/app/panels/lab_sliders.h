// The lab's sliders: a creature's params and main numbers, for its species or for it alone.
#pragma once

#include "app/panels/request.h"
#include "sim/read_world.h"
#include "ui/widgets/gui.h"

#define LAB_SLIDERS_HEIGHT 176.0f

// All zero is at the top of the list, and changes the species.
typedef struct LabSliders {
    int first;
    bool for_one;
} LabSliders;

void lab_sliders_draw(LabSliders *sliders, Gui *gui, Box box, const World *world, Entity creature,
                      Requests *requests);

// The keys of a species' sliders, to be released with strings_free.
Strings lab_sliders_keys(const Config *config, KindId species);
