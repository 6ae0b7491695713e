// Plots of tilled soil, and what grows in them.
#pragma once

#include "sim/data/world.h"

// How long soil stays wet, in seconds.
#define SOAKED 600.0f

typedef struct Crop {
    KindId plant; // a prop, or NO_SECTION if nothing grows there
    float growth; // from 0 to 1, when it is ripe
} Crop;

// What grows in a building, which need be no plot.
Crop crop_in(const World *world, Entity building);

bool is_beside_crop(const World *world, Vec2 place);

// Why a cell cannot be tilled, or null if it can.
const char *tilling_objection(const World *world, Cell cell);

// True where rain falls just now: anywhere but under a roof.
bool is_rained_on(const World *world, vec3s place);
