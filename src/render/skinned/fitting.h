// Makes a Model of skinned meshes that have been read: turns it, scales it to about a metre, stands
// it on the ground, and gives it all else that the game expects of a model.
#pragma once

#include "render/model/model.h"

// It needs the first level of `skinned`, and each clip's `animation`. `turn` is in degrees, to the
// right. False for a shape that cannot be drawn.
bool fitting_finish(Model *model, float turn, Error *error);
