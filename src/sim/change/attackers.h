// Finding ground for attackers to rise from.
#pragma once

#include "sim/data/world.h"

// Where some are wanted: so far from a goal, on a front that is `spread` degrees wide.
typedef struct Approach {
    Vec2 goal;
    float bearing, spread, distance;
    // The last region of each sort that was looked at, to spare the next a flood. Zero at first.
    Region open, enclosed;
    bool knows_open, knows_enclosed;
} Approach;

// Spawns one where it can walk to the goal or, if that is walled in, to the wall. Nobody if it
// finds no place.
Entity attacker_spawn(World *world, KindId species, Approach *approach);
