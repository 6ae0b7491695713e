// Fits a body to sloping ground: a low one is tilted, and an upright one stands on legs that are
// lifted and lowered.
#pragma once

#include "render/model/pose.h"
#include "render/view.h"

// For a model that `follows_slope`, in its own space: lays its feet on the ground at a position,
// while its back stays nearer to level.
mat4s footing_tilt(const View *view, Entity mover, const Model *model, vec3s position);

// For any other: lifts and lowers its legs.
void footing_add(const View *view, Entity mover, Pose *pose, float weight);
