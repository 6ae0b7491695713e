// Keeps creatures out of the viewer's eye. Only their bodies collide, so a bill or a fist would
// otherwise go through the picture. They are drawn a little further off than they are.
#pragma once

#include "render/sighted.h"

// Where one that stands there is drawn, whatever its pose. Only a large one is moved.
vec3s standoff_place(const View *view, const Sighted *sighted, vec3s position);

// Moves its posed bones back by as much as any part of it still reaches too near.
void standoff_bones(const View *view, const Sighted *sighted, mat4s *bones, int bone_count);
