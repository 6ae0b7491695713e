// Orders of every type, for a world such as rig_busy's.
#pragma once

#include "sim/data/order.h"

// Many are refused, which is as it should be.
Order random_order(const World *world, Random *random);
