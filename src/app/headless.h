// The game with no window: a script, run as fast as it will go.
#pragma once

#include "app/launch/launch.h"

// Returns the exit status. The error explains EXIT_CANNOT_START.
int headless_run(const Launch *launch, Error *error);
