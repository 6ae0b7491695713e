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

// Kills those that are alive, between ticks, as a blow would. If `clear`, they vanish at once
// instead, leaving neither bodies nor drops.
void death_execute(World *world, const Entities *victims, bool clear);

// Puts what one of a kind leaves straight into a player's pack.
void death_hand_over(World *world, Entity who, const Kind *kind);

// Has a whole carcass give up its drops.
void death_butcher(World *world, Entity carcass);

// Ends a plant, and hands its drops over.
void death_pick(World *world, Entity who, Entity plant);

// Moves the machine of a dead actor into its `dead` state, if it is not there yet.
void death_enter_state(Actor *actor);

// Removes a creature that has lain dead for its corpse_time.
void death_decay(World *world, Entity corpse);

// Rolls any such list for a player.
void death_hand_out(World *world, Entity who, const NameList *drops);
