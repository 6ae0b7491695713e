#include "sim/brains/brains.h"

#define AS_ROW(NAME, name, traits, with) [ROLE_##NAME] = &name##_brain,

const struct Charts stock_charts = {
    .brains = {BRAINS(AS_ROW, 0)}, .player = &player_chart, .player_action = &player_action_chart};
