// Sight and hearing. Brains and gizmos call the same functions.
#pragma once

#include "sim/actor.h"

// Whether a creature would see `other` standing at `position`, were it near enough: inside its cone
// of view, with nothing in the way.
Verdict senses_sight(const World *world, Entity creature, Entity other, vec3s position);

// Its aggro_range or alarm_range, as the dark makes it just now.
Limit senses_range(const World *world, const Kind *kind);

// What a creature makes of another. It notices within `range`, and keeps track within `tracking`.
Percept senses_examine(const Actor *actor, Entity other, Limit range, float tracking);

// The nearest that it notices within `range`: the player, if `with_player`, or one of `others`, if
// not null. Failing that, the player's percept says why not.
Percept senses_scan(const Actor *actor, bool with_player, const Neighbours *others, Limit range);

// Where a sentinel's gaze ends: straight ahead along the ground, up to the first thing in the way.
vec3s senses_gaze_end(const World *world, Entity sentinel);
