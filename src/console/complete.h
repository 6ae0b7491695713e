// Tab completion.
#pragma once

#include "console/console.h"

// Extends the last word of `line` as far as every match agrees, and returns the matches in order.
Strings complete_line(const Console *console, Text *line);
