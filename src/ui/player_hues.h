// Each player's colour, which is the same in every game and on every day.
#pragma once

#include "sim/read_world.h"
#include "ui/theme.h"

// For nobody, such as a server's console, that of accents.
static inline Hue player_hue(const World *world, Entity player)
{
    enum { PLAYER_HUES = HUE_PLAYER_8 - HUE_PLAYER_1 + 1 };
    return player.id ? (Hue)(HUE_PLAYER_1 + player_number(world, player) % PLAYER_HUES)
                     : HUE_ACCENT;
}
