// Orders of every type, for a world such as rig_busy's.
#pragma once

#include "support/rig.h"

// Adds the things that some of them need, which others of them destroy.
void random_orders_restock(Console *console);

// Many are refused, which is as it should be.
Order random_order(const World *world, Random *random);
