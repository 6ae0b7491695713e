// A VALUE, as `expect`, `value`, `trace` and a sweep's report name one: WHO.field, count.KIND,
// distance.WHO.WHO or a config key.
#pragma once

#include "console/call.h"

typedef struct Value {
    cJSON *json; // JSON's null where a field has nobody in it
    Unit unit;
    const Field *field; // of the tunable that it is, or null
} Value;

// Of the call it uses only the world, the speaker and the error. The caller deletes `json`, which
// is null after a refusal.
bool value_read(Call *call, const char *name, Value *value);

// Refuses the call unless it is a number, a switch, a string or null.
bool value_check_single(Call *call, const Value *value);
