// What the player carries.
#pragma once

#include "sim/components.h"

// False, and nothing changes, if there is no slot for it.
bool inventory_add(Inventory *inventory, KindId item, int count);

int inventory_count(const Inventory *inventory, KindId item);
