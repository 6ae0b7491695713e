// Trying a brain's ways out. A thought and `why` both ask here, so they cannot disagree.
#pragma once

#include "sim/data/actor.h"

// Fills in the actor's state, and what it perceives there. It may let its target go.
void exits_prepare(Actor *actor);

// What a measure is compared with.
float condition_value(const Actor *actor, const Condition *condition);

// What came of trying an exit: the first of its tests that fails or, if none does, the one that
// says most.
typedef struct Outcome {
    const BrainExit *exit;
    const Condition *condition;
    Verdict verdict; // before any `not`
} Outcome;

static inline bool outcome_holds(const Outcome *outcome)
{
    return outcome->verdict.holds != outcome->condition->negated;
}

Reason outcome_reason(const Actor *actor, const Outcome *outcome);

// A test may give the creature its target, whatever the others say.
Outcome exits_try(Actor *actor, const BrainExit *exit);

// Tries those of its state in order, up to the first that holds. False if none does.
bool exits_find(Actor *actor, Outcome *outcome);

// The exit itself if it leads to a state, or else the line of its choice that holds. A need or an
// order that decides there says more than that its time was up, and takes that `reason`'s place. It
// may be null.
const BrainExit *exits_follow(Actor *actor, const BrainExit *exit, Reason *reason);

// One of the states that the line names, by the odds in the species' `actions` if it names all of
// those, and otherwise by equal ones.
const BrainNode *exits_pick(Actor *actor, const BrainExit *exit);
