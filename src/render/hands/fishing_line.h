// The float and the line of each player who is fishing.
#pragma once

#include "render/hands/stance.h"

// Seconds from a cast until the float lands.
#define CAST_TIME 0.6f

void fishing_line_add_floats(Figures *figures, const View *view, const HandMotion *hand_motion);
void fishing_line_add_lines(Triangles *triangles, Figures *figures, const View *view,
                            const HandMotion *hand_motion);
