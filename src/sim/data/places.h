// What a world keeps of its places.
#pragma once

#include "core/maths.h"

// What belongs to a place has this.
typedef struct Feature {
    int32_t place;
} Feature;

// A player's own marks on the map.
typedef struct Pins {
    int32_t count;
} Pins;

// Their rows, for components.c.
#define FEATURE_FIELDS INT(Feature, place, 0, 1e6)
#define PINS_FIELDS INT(Pins, count, 0, 0)
