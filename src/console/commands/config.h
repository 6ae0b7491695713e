// Config values as replies, for the commands of other files.
#pragma once

#include "console/call.h"

// Adds a line such as `golem.hp = 300 hp (guardians.ini:8)` to the reply.
void say_key(Call *call, Key key);

// Sets a key for this run or, with a null value, takes that back. Refuses the call if it cannot.
bool change_key(Call *call, const char *name, const char *value);
