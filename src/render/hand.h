// The player's arm, and the tool in it.
#pragma once

#include "render/figures.h"
#include "render/view.h"

void hand_add(Figures *figures, const View *view);

// Where in the world a line leaves what is held: its `line` mount, or else the fist.
vec3s hand_line_start(Figures *figures, const View *view);
