// What a raid and the siege have in common: waves of creatures that make for one spot, and wear it
// down while they are near.
#pragma once

#include "sim/data/world.h"

// How often an assault is looked after.
enum { ASSAULT_INTERVAL = TICK_RATE / 10 };

// Puts that section's assault in a stage, aimed at a spot.
void assault_stage(World *world, int script, AssaultStage stage, Vec2 goal);

// Brings it on to that share of its length, with the creatures that are due meanwhile. False once
// its hold is gone.
bool assault_advance(World *world, float elapsed);

// It crumbles; or, if everyone has left the game, goes and leaves no spoils.
void assault_dismiss(World *world, Entity attacker);

// Dismisses those that are left of it.
void assault_end(World *world);
