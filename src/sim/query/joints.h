// How walls, posts and fences join their neighbours.
#pragma once

#include "sim/query/survey.h"

// Sets a form's `arms`, `rails`, `filled` and `runs_north`. It looks no further than two cells.
void joints_find(const Survey *survey, const Kind *kind, Space space, float yaw, Form *form);
