// A creature's account of itself. It comes from the rules that decide: they are asked about the
// present exactly as its next thought would ask them, and past decisions were recorded as they were
// made.
#pragma once

#include <cjson/cJSON.h>

#include "sim/data/world.h"

typedef ARRAY(Text) ExplanationLines;

typedef struct Explanation {
    Text heading;             // who it is, and its state
    ExplanationLines present; // what it is doing, and what holds it back
    ExplanationLines past;    // its last decisions, oldest first
} Explanation;

// For an entity with a Machine. The player who asks is "you". `json` gains `not`, `actions`,
// `decisions` and any `genes`, and may be null.
Explanation why_explain(const World *world, Entity asker, Entity entity, cJSON *json);
void explanation_free(Explanation *explanation);

// The heading, with each line indented under it.
void explanation_print(const Explanation *explanation, Text *text);
