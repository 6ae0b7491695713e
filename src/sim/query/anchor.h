// The space that a player's aim picks for a piece. It snaps to whatever building the crosshair is
// on.
#pragma once

#include "sim/query/pieces.h"

typedef struct Anchor {
    bool is_found;
    Space space;
    float yaw;
    float aim_height;  // of what the crosshair met
    bool replaces;     // the piece that is there
    bool is_on_ground; // the crosshair met that, or water
} Anchor;

Anchor anchor_find(const World *world, Entity who, const Kind *kind);
