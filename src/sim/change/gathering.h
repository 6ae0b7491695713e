// What a gatherer brings in.
#pragma once

#include "sim/data/world.h"

// Moves as much of its load into the chest as there is room for.
void gathering_deliver(World *world, Entity gatherer, Entity chest);

// Does at once what it would have done in so many seconds, while a night was slept through.
void gathering_catch_up(World *world, Entity gatherer, float seconds);
