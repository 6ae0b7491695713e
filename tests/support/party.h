// For tests of several players.
#pragma once

#include "support/rig.h"

// In every pack, chest and heap, those of players who are away included.
int count_everywhere(const World *world, const char *item);

// As a dedicated server does; the console refuses to.
void remove_first_player(Rig *rig);
