// Walls and posts, with their corners, ends and braces, and the wall round a door or a window.
#pragma once

#include "render/house/draft.h"

void walls_add(const Draft *draft);
void posts_add(const Draft *draft);
