// Pacing up and down a line through Home, for the crab and the sentinel.
#pragma once

#include "sim/data/actor.h"

// Its probes find no ground, or a wall, or it is getting nowhere.
Verdict patrol_is_barred(const Actor *actor);

// Reverses its side. With no room either way, it tries a line at an angle to this one.
StateId patrol_turn_round(Actor *actor);

// Walks on along its line, facing `yaw`, or stands if its side is 0 or the way is barred.
void patrol_pace(Actor *actor, float yaw);

// Lays its line through the spot where it stands.
void patrol_settle_here(Actor *actor);

// How far it is from its line.
float patrol_drift(const Actor *actor);
