// The words that a hint's `when`, `unless` and `done_when` may use. config/hint.h lists them: each
// is a situation, which has a function here, or a deed that the player has done.
#pragma once

#include "sim/data/world.h"

// How many in a list of them hold for a player.
int hint_conditions_met(const World *world, Entity who, const HintSettings *hint,
                        const NameList *conditions);
