// Each player's colour, which is the same in every game and on every day.
#pragma once

#include "render/view.h"
#include "ui/draw/theme.h"

// For nobody, such as a server's console, that of accents.
static inline Hue player_hue(const World *world, Entity player)
{
    _Static_assert(HUE_PLAYER_1 + PLAYER_COLOURS == HUE_PLAYER_8 + 1, "a hue for each livery");
    return player.id ? (Hue)(HUE_PLAYER_1 + player_number(world, player) % PLAYER_COLOURS)
                     : HUE_ACCENT;
}
