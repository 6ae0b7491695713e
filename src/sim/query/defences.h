// Spikes, traps and towers: buildings that make a move at whatever comes near.
#pragma once

#include "sim/data/world.h"

// No number of ordinary defences stands in for the player against one that has a title.
static inline bool defence_can_harm(const Kind *defence, const Kind *foe)
{
    return !foe->title[0] || defence->building.harms_titled;
}

// How many more times it can fire, or INT32_MAX.
int defence_charges_left(const World *world, Entity defence);

// The item that would rearm it, if it is a defence that has been used; or else NO_SECTION.
KindId defence_wants(const World *world, Entity building);

// The nearest of its enemies within its `trigger_range`, or nobody.
Entity defence_find_target(const World *world, Entity defence);

// One whose trigger_range is longer shoots from afar.
#define LONGEST_TRAP_RANGE 4.0f

// True for one that shoots from afar, unlike a trap that is stepped on.
static inline bool defence_has_range(const Kind *kind)
{
    return kind->building.purpose == PURPOSE_DEFENCE &&
           kind->building.trigger_range > LONGEST_TRAP_RANGE;
}
