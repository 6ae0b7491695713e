// Sight and hearing. Brains and gizmos call the same functions.
#pragma once

#include "sim/data/actor.h"

// Whether a creature would see `other` standing at `position`, were it near enough: inside its cone
// of view, with nothing in the way.
Verdict senses_sight(const World *world, Entity creature, Entity other, vec3s position);

// Its aggro_range and its alarm_range, as the dark makes them just now.
Limit senses_aggro_range(const World *world, const Kind *kind);
Limit senses_alarm_range(const World *world, const Kind *kind);

// The share of those ranges within which it can see, as the fog leaves it.
float senses_visibility(const World *world, const Kind *kind);

// What a creature makes of another. It notices within `range`, and keeps track within `tracking`.
Percept senses_examine(const Actor *actor, Entity other, Limit range, float tracking);

// The same along its gaze alone.
Percept senses_gaze_at(const Actor *actor, Entity other, Limit range);

// Where a gaze ends: straight ahead along the ground, up to the first thing in the way.
vec3s senses_gaze_end(const World *world, Entity creature);
