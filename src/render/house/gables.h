// What goes on up from beneath a roof's cell: a wall, as a gable; a post; or a hearth's chimney.
#pragma once

#include "render/house/draft.h"

void gables_add(const Draft *draft);
