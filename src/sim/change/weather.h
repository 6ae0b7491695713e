// Changing the weather.
#pragma once

#include "sim/data/world.h"

// Begins a spell of it. On an island that ends by itself.
void weather_begin(World *world, Weather weather);

// Draws when the present spell is to end, if it has no end yet, and begins the next when it has.
void weather_advance(World *world);
