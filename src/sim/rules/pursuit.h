// Going after a target: closing in, giving up, and refusing to be hit from where it cannot hit
// back.
#pragma once

#include "sim/data/actor.h"

// A target that darts to and fro flips no state more often than this, in seconds.
#define LEAST_BOUT 0.5f

// What it makes of the target that it already has.
Percept pursuit_track(const Actor *actor);

// Takes one that it has noticed as its target, in the middle of a thought.
void pursuit_take_target(Actor *actor, Entity target);

// Whether that one would be within its attack_range from there, with nothing in between.
bool pursuit_can_strike_from(const Actor *actor, vec3s stance, Entity other);

// Whether there is a place, on its side of every obstacle, from which it could strike.
bool pursuit_could_reach(const Actor *actor, Entity other);

// Goes for its target. Where it cannot get there it breaks through or throws, if it can, or else
// backs out of reach and heals.
void pursuit_chase(Actor *actor, float speed);

// True if the target is within its throw_range, with nothing in between.
bool pursuit_can_throw(const World *world, Entity creature, Entity target);

// Whether it could walk right up to that one, with no squeezing.
bool pursuit_has_way_to(const Actor *actor, Entity other);

// Beyond this, a target that has not lately struck it has got away.
float pursuit_give_up_range(const Actor *actor);
