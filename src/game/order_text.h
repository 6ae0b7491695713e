// An order as the console line that gives it again. That is how a recording holds it.
#pragma once

#include "sim/data/order.h"

void order_print(const World *world, const Order *order, Text *text);
