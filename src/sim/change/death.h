// Dying, and what is left behind.
#pragma once

#include "sim/data/actor.h"
#include "sim/query/selection.h"

// Kills a living entity that has health. A prop is gone at the next flush; a creature lies there
// for its corpse_time.
void death_kill(World *world, Entity entity);

// Takes health from the living. True if that killed it, after which no pointer to a component is
// valid.
bool death_wound(World *world, Entity entity, float damage);

// Moves the machine of a dead actor into its `dead` state. One that has already changed state in
// this tick has to wait, so this is called again at its next decision.
void death_enter_state(Actor *actor);

// Removes a creature that has lain dead for its corpse_time.
void death_decay(World *world, Entity corpse);

// Has a whole carcass give up its drops.
void death_butcher(World *world, Entity carcass);

// Ends a plant, and gives a player its drops.
void death_pick(World *world, Entity who, Entity plant);

// The `hurt` order. It takes health as no blow does: nobody struck, so nobody is feared or hunted
// for it.
bool death_hurt(World *world, Entity entity, float damage, Error *error);

// The `kill` order. It kills those that are alive, as a blow would. If `clear`, they vanish at once
// instead, leaving neither bodies nor drops.
void death_execute(World *world, const Entities *victims, bool clear);
