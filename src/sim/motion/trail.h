// The flow field that a crowd of one body class shares while it chases the player.
//
// A few chasers search for themselves. Once many have, a field is laid from the player outwards,
// as far as someone is waiting for it, and laid afresh when the player has moved and nobody waits.
#pragma once

#include "nav/flow.h"
#include "nav/nav.h"
#include "sim/tick.h"

// All zero is unused.
typedef struct Trail {
    // These, with the field's goal and number of bands, are simulation state.
    int32_t demand;  // recent plans that could have used it
    int32_t waiting; // in the last tick
    Tick laid_at;
    bool laid; // the field is in use, which it never is once a cell has changed

    Flow flow;
} Trail;

// Called once a tick. Returns the work done,
// which stops once it reaches `budget`.
int trail_advance(Trail *trail, const NavMap *map, Vec2 player, Tick now, int budget);

typedef enum Scent {
    SCENT_NONE,   // the chaser must search for itself
    SCENT_COMING, // it should ask again in the next tick
    SCENT_FOUND,
} Scent;

// Whether the field can lead a chaser from an open node towards `aim`.
Scent trail_sniff(Trail *trail, const NavMap *map, Cell from, Vec2 aim);

// Makes the field of a laid trail again from its goal and its number of bands. False if the goal is
// closed.
bool trail_rebuild(Trail *trail, const NavMap *map);
