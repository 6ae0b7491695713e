// What every part of a companion's panel draws from, and asks for things through.
#pragma once

#include "app/panels/request.h"
#include "ui/widgets/gui.h"
#include "ui/widgets/icons.h"

typedef struct CompanionContext {
    const UiContext *ui;
    Gui *gui;
    Entity companion;
    Requests *requests;
} CompanionContext;

// Asks for an order to be given about the companion.
static inline void companion_context_order(const CompanionContext *context, OrderType type,
                                           TendOrder tend)
{
    tend.whom = (Selector){.type = SELECT_ID, .id = context->companion.id};
    ARRAY_PUSH(*context->requests,
               (Request){.type = REQUEST_ORDER, .order = {.type = type, .tend = tend}});
}
