// A player's whole figure, as others see it.
#pragma once

#include "render/creatures/animator.h"
#include "render/figures.h"

// True if the viewer's own is to be drawn: the camera has left them, and is clear of their head.
bool avatar_is_in_sight(const View *view, Entity player);

// The clip for a state of a player's body.
ClipId avatar_clip(StateId state);

// Where they stand and face; or, for a moment after sleeping, their bed.
mat4s avatar_placement(const View *view, Entity player, vec3s position);

// Adds what they look at and what their arms are doing, over their gait. `animator` may be null.
void avatar_add_actions(const View *view, Entity player, const Animator *animator, Pose *pose,
                        float weight);

// Queues what they hold, at their model's first `grip`, or a bow at its second.
void avatar_add_held(Figures *figures, const View *view, Entity player, const Model *model,
                     const mat4s *bones);
