// What a brain says, and why a creature does what it does, for a player who has never seen a brain
// file: no keys, no file names, and few numbers.
#pragma once

#include "ui/brains/transitions.h"

// Adds what an exit waits for, in words that follow "when". Nothing, if it waits for nothing.
void plain_print_conditions(const Brain *brain, const BrainExit *exit, Text *text);

// The same for all the lines of a transition, but without what they ask about its order.
void plain_print_cause(const Brain *brain, const Transition *way, Text *text);

// Adds a rune's main line, such as "When it is night: sleep, instead of gather".
void plain_print_rune(const Config *config, const Brain *rune, Text *text);

// Adds "you", a name, or words such as "the wolf".
void plain_print_subject(const World *world, Entity reader, Entity subject, Text *text);

// Adds the reason for a decision, in words that follow "because". `reader` is "you" in them.
void plain_print_reason(const World *world, Entity reader, const Decision *decision, Text *text);
