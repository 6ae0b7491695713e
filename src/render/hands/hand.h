// The viewer's own arms, and what is in their hands.
#pragma once

#include "render/hands/stance.h"

void hand_add(Figures *figures, const View *view, const HandMotion *hand_motion);

// Where in the world a line leaves what is held: its `line` mount, or else the fist.
vec3s hand_line_start(Figures *figures, const View *view, const HandMotion *hand_motion);
