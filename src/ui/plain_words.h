// What a brain says, and why a creature does what it does, for a player who has never seen a brain
// file: no keys, no file names, and few numbers.
#pragma once

#include "sim/read_creature.h"

// Adds what an exit waits for, in words that follow "when". Nothing, if it waits for nothing.
void plain_print_conditions(const Brain *brain, const BrainExit *exit, Text *text);

// Adds a rune's main line, such as "When it is night: sleep, instead of gather".
void plain_print_rune(const Config *config, const Brain *rune, Text *text);

// Adds the reason for a decision, in words that follow "because". `reader` is "you" in them.
void plain_print_reason(const World *world, Entity reader, const Decision *decision, Text *text);
