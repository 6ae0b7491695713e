// An order as bytes, but for its author. Kinds go by name, as two games may number them
// differently.
#pragma once

#include "net/wire.h"
#include "sim/data/order.h"

void order_put(Text *bytes, const Config *config, Order order);

// Every number in what it returns is within the range that its order is written for. A kind that
// the config lacks is one past its last, which world_apply refuses.
Order order_take(Reader *reader, const Config *config);
