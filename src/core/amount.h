// How many of something an entry of a list asks for: `stone 5`, `meat 1-3` or `hide 2 25%`.
#pragma once

#include <stdint.h>

#include "core/number.h"
#include "core/text.h"

// Odds are counted in hundredths of a percent.
enum { CERTAIN = 10000 };

typedef struct Amount {
    int least;
    int extra; // up to so many more
    int miss;  // the odds of none at all
} Amount;

// Takes the amount off either end of an entry, in place, and leaves the name. With none it is 1.
// A range or a chance is refused unless the list is `rolled`.
bool amount_take(char **entry, Range range, bool rolled, Amount *amount, Error *error);

// Adds what follows the name, which for exactly one is nothing.
void amount_print(Amount amount, Text *text);
