// Bodies of loose stones, whose models say `loose`. Each bone with shapes of any size is a stone.
// They fly together from a heap as the body is made or wakes, and at its death they fall, tumble
// and settle. Where a stone is follows from the time alone.
#pragma once

#include "render/continuity.h"

// Moves the posed bones of such a creature, if it is coming together or has come apart.
// `continuity` may be null.
void rubble_move(const View *view, Entity creature, const Continuity *continuity, const Pose *pose,
                 mat4s placement, mat4s *bones);
