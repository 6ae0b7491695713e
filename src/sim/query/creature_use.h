// What the use key would do to a creature.
#pragma once

#include "sim/query/verbs.h"

Use creature_use_consider(const World *world, Entity who, Entity creature);
