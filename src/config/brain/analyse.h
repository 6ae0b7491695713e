// What follows from a brain's tables once they have been read.
#pragma once

#include "config/brain/brain.h"

// Receives the errors and warnings about a brain, each for a line of its own file.
typedef struct BrainReporter {
    void (*note)(void *context, int line, bool is_error, const char *message);
    void *context;
} BrainReporter;

// That of the first action to have one.
Posture brain_posture_for(ActionSet actions);

// Works out the traits of each state, and the keys that the brain reads.
void brain_analyse(Brain *brain);

// Looks for what no single line shows, such as a state that nothing leads to. A brain with a faulty
// line would be blamed for what that line was to have done, so this is for those with none.
void brain_review(const Brain *brain, const Names *names, BrainReporter reporter);
