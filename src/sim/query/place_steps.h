// What there is to do next at a place: in words for a player, and as a step for whatever plays.
#pragma once

#include "sim/query/places.h"

// How far outside its radius a player counts as being at a place.
#define PLACE_MARGIN 6.0f

typedef enum Chore {
    CHORE_NONE,   // it is cleared, or what it wants has to be fetched from elsewhere
    CHORE_USE,    // the entity, which may lie under water
    CHORE_STRIKE, // until it is destroyed; a seal, with the move of what the place `needs`
    CHORE_SHOOT,
    CHORE_CLIMB, // that ladder, to the top
    CHORE_FIGHT, // that creature, and without leaving
    CHORE_WAIT,  // for the next wave
} Chore;

typedef struct PlaceStep {
    Chore chore;
    Entity entity; // the nearest that would do
} PlaceStep;

PlaceStep place_next_step(const World *world, Entity who, const PlaceState *place);

// Adds one line, such as "Light every brazier (2 of 6, 14 s)"; or nothing once it is cleared.
void place_print_objective(const World *world, Entity who, const PlaceState *place, Text *text);
