// A companion's slots for runes, and the runes in the pack. A click moves one across, as does a
// drag.
#pragma once

#include "app/panels/companion_context.h"

// All zero has nothing in the hand.
typedef struct RuneRack {
    bool is_lifting;
    KindId rune;
    int from_slot; // or -1, from the pack
    Box from;
} RuneRack;

float rune_rack_height(const Kind *kind);

// Draw it last, since a rune that is being dragged lies over the rest.
void rune_rack_draw(RuneRack *rack, const CompanionContext *context, Box box);
