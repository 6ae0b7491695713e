// What holds a piece up.
//
// A ground floor, and a wall or post on that level, stand on the ground. A higher floor or a roof
// needs a wall or post beneath its level, within that one's `span`. All else needs something right
// under it, or behind it if it hangs. So support only ever runs downwards, and a question about it
// never looks further than a span.
#pragma once

#include "sim/query/forms.h"

typedef struct Support {
    // 1 on the ground or right over a wall, less towards the end of a span, and 0 for none.
    float strength;
    Entity by;    // the piece that it rests on; nobody for the ground or a map's wall
    float height; // of the top of that, for a floor or a roof
} Support;

Support support_of(const World *world, const PlacedPiece *piece);

// The nearest wall or post that could hold a floor or roof over a space. With a `height` of NAN, at
// whatever height.
Support support_over(const World *world, Space space, float height);

// What a kind lacks when nothing holds it, in a player's words.
const char *support_wanted(const Kind *kind);

// The piece on the ground that holds up whatever a body stands on, or nobody.
Entity support_under(const World *world, Entity body);
