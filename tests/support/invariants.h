// What must hold on every tick of any game. The geometry here is written afresh, so that it does
// not share a mistake with the code that it checks.
#pragma once

#include "support/rig.h"

// Every position is finite and on the map, no body is in a wall or a solid, and no creature that
// cannot swim is in deep water.
void check_bodies(const World *world);

// No blow since the cursor passed through a wall or came from a weak animal, and no creature has
// gone to and fro between two states in quick succession without being struck.
void check_events(const World *world, int64_t *cursor);

// The deepest overlap between two living creatures, as a share of their radii together.
float worst_overlap(const World *world);

// Has the player press and release things at random.
void play_at_random(Rig *rig, Random *random);

// Runs one command that spawns, kills, gives or changes the config. It may well be refused.
void meddle_at_random(Rig *rig, Random *random);

// The watchdog has found nothing. If it has, a recording is left behind.
void check_watchdog(Rig *rig);
