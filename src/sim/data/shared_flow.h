// The flow field that a crowd of one body class shares while it chases one player.
//
// A few chasers search for themselves. Once many have, a field is laid from the player outwards,
// as far as someone is waiting for it, and laid afresh when the player has moved and nobody waits.
#pragma once

#include "nav/flow.h"
#include "nav/nav.h"
#include "sim/data/tick.h"

// All zero is unused.
typedef struct SharedFlow {
    // These, with the field's goal and number of bands, are simulation state.
    int32_t demand;  // recent plans that could have used it
    int32_t waiting; // in the last tick
    Tick laid_at;
    bool laid; // the field is in use, which it never is once a cell has changed

    Flow flow;
} SharedFlow;

// A field takes up to 4 MiB, so a world has only so many laid at once. Past that, chasers
// search for themselves.
enum { MOST_FLOWS_LAID = 32 };

// Called once a tick. It is laid afresh only if `may_lay`, and spreads by about `budget` nodes.
void shared_flow_advance(SharedFlow *shared, const NavMap *map, Vec2 player, Tick now, bool may_lay,
                         int budget);

typedef enum FlowAnswer {
    FLOW_NO_HELP, // the chaser must search for itself
    FLOW_PENDING, // it should ask again
    FLOW_READY,
} FlowAnswer;

// Whether the field can lead a chaser from an open node towards `aim`.
FlowAnswer shared_flow_ask(const SharedFlow *shared, const NavMap *map, Cell from, Vec2 aim);

// Notes that so many have asked, and that so many of those were told to wait.
void shared_flow_note_use(SharedFlow *shared, int asked, int waiting);

// Makes the field, if it was laid, again from its goal and its number of bands. False if the goal
// is closed.
bool shared_flow_rebuild(SharedFlow *shared, const NavMap *map);
