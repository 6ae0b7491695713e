// `golemwood new-mod`: copies assets/mod_template into the player's mods, under a name of theirs.
#pragma once

#include "app/launch/launch.h"

// Returns the exit status.
int new_mod_run(const Launch *launch);
