// Keeps creatures out of the viewer's eye. Only their bodies collide, so a bill or a fist would
// otherwise go through the picture. They are drawn a little further off than they are.
#pragma once

#include "render/model/model.h"
#include "render/view.h"

// Where one that stands there is drawn, whatever its pose. Only a large one is moved.
vec3s eye_clearance_place(const View *view, Entity entity, float extent, vec3s position);

// Moves its posed bones back by as much as any part of it still reaches too near.
void eye_clearance_bones(const View *view, Entity entity, float extent, const Model *model,
                         mat4s *bones);
