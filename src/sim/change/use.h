// What the use key does.
#pragma once

#include "sim/query/use.h"

// Does it, unless there is an objection.
void use_perform(World *world, Entity who, Use use);
