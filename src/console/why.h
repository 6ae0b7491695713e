// A creature's account of itself. It comes from the rules that decide: they are asked about the
// present exactly as its next thought would ask them, and past decisions were recorded as they were
// made.
#pragma once

#include <cjson/cJSON.h>

#include "sim/data/world.h"

// For an entity with a Machine. The player who asks is "you". `json` gains `not` and `decisions`,
// and may be null.
void why_explain(const World *world, Entity asker, Entity entity, Text *text, cJSON *json);
