// What the use key would do just now. The prompt on the screen and the act are both made from it.
#pragma once

#include "sim/query/verbs.h"

Use use_consider(const World *world, Entity who);
