// A verdict as a reply gives it: in words, with the key or the line of a brain that decided.
#pragma once

#include <cjson/cJSON.h>

#include "sim/data/world.h"

typedef struct Citation {
    uint32_t id; // of whoever it was asked of
    KindId kind;
    Reason reason;
    bool holds;
    const char *subject; // whom it is about, as reason_print takes it
} Citation;

// Adds `rule` and `reason`, and where they apply `about`, `line`, `measured`, `threshold`, `key`
// and `source`.
void citation_json(const Config *config, Citation citation, cJSON *object);

// `values` are those that it has now.
void citation_print(const Config *config, Citation citation, const Kind *values, Text *text);
