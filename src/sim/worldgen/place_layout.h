// Makes a place from its section: its ground, its buildings, its props and its creatures.
#pragma once

#include "core/error.h"
#include "sim/worldgen/place_ground.h"

// The caller has found room for it, on the map and in the world's list. `keeper` is the species
// whose ruin it is, or NO_SECTION. Returns that keeper, or nobody.
Entity place_lay_out(World *world, const PlaceFrame *frame, KindId keeper);

// The same between ticks, facing a player, and in place of whatever grows there.
bool place_lay_out_for(World *world, Entity who, int section, Vec2 point, Error *error);
