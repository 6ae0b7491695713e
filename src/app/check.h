// `golemwood check`: says what is wrong with files and mods, without playing.
#pragma once

#include "app/launch/launch.h"

// Returns the exit status.
int check_run(const Launch *launch);
