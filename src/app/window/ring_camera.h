// From the height of an eye a ring on the ground is only a line. So the view draws back and up when
// a golem's panel opens, and rises over its post while a range is being set.
#pragma once

#include "render/view.h"

// All zero is at the player's eye.
typedef struct RingCamera {
    float retreat; // from 0 to 1, when it is behind the player
    float rise;    // the same, when it is above them too
    float lift;    // from 0 to 1, when it is overhead
    float reach;   // the radius that it frames, in metres
} RingCamera;

// Glides up to frame that radius, or to behind the player if it is 0.
void ring_camera_update(RingCamera *ring, const World *world, Entity player, float reach,
                        float seconds);

// `covered` is the width that a panel hides at the right, as a share of the window's height.
Camera ring_camera_place(RingCamera ring, const World *world, Entity player, Entity companion,
                         float covered);
