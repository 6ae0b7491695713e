// Moving things by command, for the commands of other files.
#pragma once

#include "console/call.h"

// Takes a place, and puts there whomever the word stands for; a null word is the crosshair.
bool move_named(Call *call, const char *word);
