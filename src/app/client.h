// The game in a window: its parts are put together here, and run by one loop.
#pragma once

#include "app/launch/launch.h"

// Returns the exit status. The error explains EXIT_CANNOT_START.
int client_run(const Launch *launch, Error *error);
