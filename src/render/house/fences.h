// Fences, their gates, railings and battlements.
#pragma once

#include "render/house/draft.h"

// Adds a form's `rails`. Those of a wall or a post are like the fence that they meet.
void fences_add(const Draft *draft);
