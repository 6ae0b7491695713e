// What a creature or a player would make of the present: each way out of its state, asked exactly
// as its next thought would ask.
#pragma once

#include "sim/data/world.h"

// One way out, and what its tests make of the present.
typedef struct ExitReport {
    StateId to; // or the name of a choice, if chance would decide
    Reason reason;
    bool holds;
    bool stays;    // it only holds a player where they are
    bool is_aside; // the same way out again, as it concerns someone else
} ExitReport;

typedef ARRAY(ExitReport) ExitReports;

// It changes nothing that is part of the world's state. `asker` is a player whom it is always asked
// about, whoever else it has its eye on.
ExitReports world_explain(const World *world, Entity mover, Entity asker);

// What one of the actions of a creature's state makes of the present.
typedef struct ActionReport {
    BrainAction action;
    Reason reason;
    bool is_busy;
} ActionReport;

typedef ARRAY(ActionReport) ActionReports;

// Those that have nothing to do, are busy with someone other than its target, or keep a later one
// from its turn. Ask world_explain first, which brings the indexes up to date.
ActionReports world_explain_actions(const World *world, Entity creature);

// Whether an animal with a life could bear young now. Ask world_explain first.
Verdict world_explain_breeding(const World *world, Entity animal);
