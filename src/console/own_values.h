// One creature's own values in commands: WHO.KEY, where WHO is an id or a name that is no section.
#pragma once

#include "console/call.h"

// Whom such a key is about, and the rest of it. Nobody if it is not one.
Entity own_find(const Call *call, const char *name, const char **key);

// A number, a boolean or a string; an owner is an id or null. Null if the call is refused.
cJSON *own_json(Call *call, Entity entity, const char *key, Unit *unit);

// Replies with the value and its source.
bool own_get(Call *call, Entity entity, const char *key);

// Replies with all of its values.
bool own_list(Call *call, Entity entity);

// Sets it or, with a null value, takes it back, and replies likewise.
bool own_set(Call *call, Entity entity, const char *key, const char *value);
