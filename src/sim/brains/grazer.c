// A weak animal that passes its time and runs from trouble: the pig, the deer and the rabbit.
#include "sim/brains/brains.h"
#include "sim/change/death.h"
#include "sim/rules/flight.h"
#include "sim/rules/pastimes.h"
#include "sim/rules/thinking.h"

// clang-format off
const Brain grazer_brain = {flight_perceive, {STATE_WAIT, {
    [STATE_AT_EASE] = {
        EXITS({.to = STATE_FLEE, .rule = was_struck},
              {.to = STATE_FLEE, .rule = notices_threat},
              {.to = STATE_FLEE, .rule = herd_took_fright},
              NEXT_PASTIME)},
    PASTIME_STATES,
    [STATE_FLEE] = FLEE_STATE,
    [STATE_DEAD] = {.enter = death_enter, .update = death_update},
}}};
// clang-format on
