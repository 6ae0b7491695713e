// The brains of a config: which file each name means, and compiling them.
#pragma once

#include "config/stages/build_state.h"

// Compiles every brain among the layers, or takes it over from `previous` if nothing in it has
// changed. The config's sections must have been declared, and gain no brains yet. The names of
// those that have errors are added to `faulty`.
void brain_layers_compile(const Build *build, const Config *previous, Strings *faulty);
