// A player's answer to a blow: their armour, and any dodge, block or parry.
#pragma once

#include "sim/data/world.h"

// Where a blow comes from, as its victim feels it.
Vec2 blow_source(const World *world, const Blow *blow);

// Turns a blow at a player into what gets through. False if it does not touch them.
bool guard_meet(World *world, Blow *blow);
