// Measures a skinned model's animations, so that they play in place and its feet keep to the
// ground.
#pragma once

#include "render/model/model.h"

// Sets the length of each clip that has an animation: in seconds, or for a gait the ground that one
// cycle covers. Of a walk and a run, either stands in for the other.
void strides_measure(Model *model);
