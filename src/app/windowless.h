// A shared world with no window, in real time: `golemwood server`, and a guest with --headless.
#pragma once

#include "app/launch/launch.h"

// Returns the exit status.
int windowless_run(const Launch *launch, Error *error);
