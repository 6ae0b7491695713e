// Brain files made at random from every word of the registry.
#pragma once

#include "core/random.h"
#include "core/text.h"

// One that has no error, however little sense it makes. It may summon or become `odd`, `pig` or
// `golem`.
Text brain_random(Random *random);
