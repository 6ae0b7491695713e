// Sight and hearing. Brains and gizmos call the same functions.
#pragma once

#include "sim/data/actor.h"

// Whether a creature would see `other` standing at `position`, were it near enough: inside its cone
// of view, with nothing in the way.
Verdict senses_sight(const World *world, Entity creature, Entity other, vec3s position);

// Its aggro_range or alarm_range, as the dark makes it just now.
Limit senses_range(const World *world, const Kind *kind);

// What a creature makes of another. It notices within `range`, and keeps track within `tracking`.
Percept senses_examine(const Actor *actor, Entity other, Limit range, float tracking);

// The same within its senses_range, for one that it is not yet keeping track of.
Percept senses_examine_in_range(const Actor *actor, Entity other);

// What `examine` makes of the player who matters most to it: the nearest of those for whom the rule
// `acts_on` holds. So one whom it leaves alone shields no other. Failing that, the percept says why
// not.
Percept senses_choose_player(const Actor *actor, Percept (*examine)(const Actor *actor, Entity who),
                             Verdict (*acts_on)(const Actor *actor));

// The nearest that it notices within `range`: the subject of `best`, or one of `others`, if not
// null. Failing that, `best`.
Percept senses_scan(const Actor *actor, Percept best, const Neighbours *others, Limit range);

// Where a sentinel's gaze ends: straight ahead along the ground, up to the first thing in the way.
vec3s senses_gaze_end(const World *world, Entity sentinel);
