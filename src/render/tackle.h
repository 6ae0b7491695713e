// The float and the line of each player who is fishing.
#pragma once

#include "render/stance.h"

// Seconds from a cast until the float lands.
#define CAST_TIME 0.6f

void tackle_add_floats(Figures *figures, const View *view, const Carriage *hand_motion);
void tackle_add_lines(Triangles *triangles, Figures *figures, const View *view,
                      const Carriage *hand_motion);
