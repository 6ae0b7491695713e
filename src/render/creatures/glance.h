// Turns a creature's head to what it has noticed: its prey, its foe or the threat to it, or else a
// player who is close by.
#pragma once

#include "render/creatures/animator.h"

// `posture` is the clip of its state. `animator` may be null, and the head then goes there at
// once.
void glance_add(const View *view, Entity creature, ClipId posture, Animator *animator, Pose *pose,
                float weight);
