// The first stage of a build: which sections there are, what each extends, and its role.
#pragma once

#include "config/stages/build_state.h"

void section_tree_grow(Build *build);
