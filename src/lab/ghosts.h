// How things went before a rewind: where the players and those near the first of them walked, and
// what every creature decided. What happens afterwards is held against that, up to the first
// decision that differs.
#pragma once

#include "sim/data/world.h"

enum { FOOTSTEP_INTERVAL = TICK_RATE / 5 };

typedef struct Footstep {
    Tick tick;
    uint32_t id;
    KindId kind;
    StateId state;
    vec3s position;
    float yaw;
} Footstep;

// A decision that was made in only one of the two runs.
typedef struct Difference {
    Event decision; // with an id of 0 while there is none
    bool is_new;
} Difference;

typedef ARRAY(Event) Events;

// All zero is none.
typedef struct Ghosts {
    ARRAY(Footstep) lived; // lately, by tick

    ARRAY(Footstep) footsteps; // of the earlier run, by id and then tick
    Events decisions;
    Tick from, until;
    Tick known_from; // the event log did not reach further back
    int next_decision;
    Difference difference;
} Ghosts;

void ghosts_free(Ghosts *ghosts);

// Call it after each step.
void ghosts_note_step(Ghosts *ghosts, const World *world);

// Call it just before the world goes back to a tick. `afresh` forgets any run before the present
// one.
void ghosts_note_rewind(Ghosts *ghosts, const World *world, Tick tick, bool afresh);

static inline bool ghosts_are_present(const Ghosts *ghosts, const World *world)
{
    return world->tick <= ghosts->until && ghosts->until > 0;
}

// The tick of its first footstep that is kept, or else NEVER.
Tick ghosts_first_seen(const Ghosts *ghosts, uint32_t id);

// When it came into the earlier run, to within a footstep. For one that left none, the run's start.
Tick ghosts_arrival(const Ghosts *ghosts, uint32_t id);
