// While a golem's range is being set the view rises over its post, since from the height of an eye
// a ring on the ground is only a line.
#pragma once

#include "render/view.h"

// All zero is at the player's eye.
typedef struct RingCamera {
    float lift;  // from 0 to 1, when it is overhead
    float reach; // the radius that it frames, in metres
} RingCamera;

// Glides up to frame that radius, or down if it is 0.
void ring_camera_update(RingCamera *ring, float reach, float seconds);

// `covered` is the width that a panel hides at the right, as a share of the window's height.
Camera ring_camera_place(RingCamera ring, const World *world, Entity player, Entity companion,
                         float covered);
