// Reads the parts of a brain's line that say what to test and what to do. Each takes tidy text, in
// lower case with single spaces, and cuts it up as it goes.
#pragma once

#include "config/brain/draft.h"

// Ends the text before the first place where that word stands alone, and returns what follows it.
// Null if it is not there.
char *clause_split(char *text, const char *word);

// Takes the next entry of a list whose entries have commas or `and` between; null after the last.
char *clause_next_entry(char **cursor);

// NAME DEFAULT. A name that the brain has already keeps the default that it has.
bool clause_read_param(BrainDraft *draft, char *text);

// TEST [and TEST]..., and ACTION[, ACTION]... as `enter` has them, into the brain's pools.
bool clause_read_conditions(BrainDraft *draft, char *text, Span *span);
bool clause_read_effects(BrainDraft *draft, char *text, Span *span);
