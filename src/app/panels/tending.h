// What every part of a companion's panel draws from, and asks for things through.
#pragma once

#include "app/panels/request.h"
#include "ui/icons.h"
#include "ui/widgets.h"

typedef struct Tending {
    const Easel *easel;
    Gui *gui;
    Entity companion;
    Requests *requests;
} Tending;

// Asks for an order to be given about the companion.
static inline void tending_order(const Tending *context, OrderType type, TendOrder tend)
{
    tend.whom = (Selector){.type = SELECT_ID, .id = context->companion.id};
    ARRAY_PUSH(*context->requests,
               (Request){.type = REQUEST_ORDER, .order = {.type = type, .tend = tend}});
}
