// The pins on a player's map.
#pragma once

#include "sim/data/places.h"

// The index of the nearest within a range of a point, or -1.
static inline int pin_near(const Pins *pins, Vec2 point, float range)
{
    int nearest = -1;
    for (int i = 0; i < pins->count; i++)
        if (vec2_distance(pins->points[i], point) <= range) {
            range = vec2_distance(pins->points[i], point);
            nearest = i;
        }
    return nearest;
}
