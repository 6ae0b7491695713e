// The steps by which a newcomer is led.
#pragma once

#include "config/role.h"
#include "core/field.h"

typedef struct HintSettings {
    Role role;
    char text[TEXT_SIZE];
} HintSettings;

// Their rows in the table of tunables.c.
// clang-format off
#define HINT_ROWS \
    {OF(HintSettings, text, ROLE_HINT), TEXT "What it says"},
// clang-format on
