// Which species a brain can bring into the world.
#pragma once

#include "config/config.h"

// Also marks, by section, every species that the marked ones lead to through some effects, which
// are a bit for each EffectId.
void config_mark_offspring(const Config *config, uint32_t effects, bool *marked);
