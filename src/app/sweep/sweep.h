// `golemwood sweep`: one script, run headless for every combination of some values and every seed.
#pragma once

#include "app/launch/launch.h"

// Returns the exit status. The error explains EXIT_CANNOT_START.
int sweep_run(const Launch *launch, Error *error);
