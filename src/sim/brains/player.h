// Reading the player's input, and the timing of their swings.
#pragma once

#include "sim/brains/brains.h"

// Pressed since the last tick.
static inline bool player_pressed(const Player *player, Action action)
{
    return player->tapped >> action & 1U;
}

// Down now, or tapped since the last tick.
static inline bool player_holds(const Player *player, Action action)
{
    return (player->held | player->tapped) >> action & 1U;
}

// Wind-up, live window and recovery together, in seconds.
static inline float swing_length(const Kind *tool)
{
    return tool->windup_time + tool->live_time + tool->recovery_time;
}
