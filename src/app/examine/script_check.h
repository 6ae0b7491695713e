// Looks through a console script without running it.
#pragma once

#include "console/console.h"

// Reports each command that does not exist or, in a mod, is not allowed; and a showcase that does
// not begin as one must.
void check_script(const Asset *file, const Console *console, Report *report);
