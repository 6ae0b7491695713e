// Single values as the JSON of a reply has them.
#pragma once

#include <cjson/cJSON.h>

#include "sim/data/world.h"

// A number with just the digits that identify the float.
cJSON *json_float(float value);

// An id, or null for nobody.
cJSON *id_json(Entity entity);

// Each is a number, a boolean or a string, without its unit.
cJSON *field_json(const Field *field, const void *record);
cJSON *key_json(const Config *config, Key key);

// Puts the fields of one object at the end of another, and leaves it empty.
void json_move_fields(cJSON *from, cJSON *to);
