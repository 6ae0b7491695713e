// Carrying out what thoughts have left in their outboxes.
#pragma once

#include "sim/data/world.h"

// Empties so many outboxes of that, in order.
void deferred_apply(World *world, int outboxes);
