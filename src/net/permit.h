// What a host lets a guest do, and be called.
#pragma once

#include "sim/data/order.h"

// A guest, as their host knows them.
typedef struct Sender {
    PlayerNumber player;
    bool is_op;
} Sender;

// One who is no op may do only what their own keys and mouse could.
bool permit_order(const World *world, Sender sender, const Order *order, Error *error);

// That it is fit to be shown, and to be typed in a command.
bool permit_name(const World *world, const char *name, Error *error);
