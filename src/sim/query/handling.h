// What the use key would do to a creature.
#pragma once

#include "sim/query/verbs.h"

Use handling_consider(const World *world, Entity who, Entity creature);
