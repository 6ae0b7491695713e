#include "sim/data/order.h"

const char *const handling_names[] = {"click", "split", "shift", "drop", NULL};
