// How far a player has come through the hints.
#pragma once

#include <stdint.h>

typedef struct HintLog {
    int32_t count;
} HintLog;

// Its rows, for components.c.
#define HINT_LOG_FIELDS INT(HintLog, count, 0, 0)
