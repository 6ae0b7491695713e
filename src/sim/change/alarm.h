// Creatures being given a target: by their own senses, by a blow, or by another's alarm.
#pragma once

#include "sim/data/world.h"

// It now knows where they are. It has no hope to lose of anyone whom it gave up on before.
void mind_take_target(const World *world, Mind *mind, Entity target);

// The same at another's word, which provokes it as a blow would.
void alarm_give(World *world, Entity creature, Entity target, vec3s where);

// Those that help the caller take the foe as their target, unless they are fighting or fleeing
// already. So do those of its species that are at war with the foe.
void alarm_raise(World *world, Entity caller, Entity foe, vec3s where);

// The mother of a young one takes the foe as her target, if she is near.
void alarm_mother(World *world, Entity young, Entity foe);
