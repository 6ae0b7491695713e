// How a model is scaled to fit a kind's body.
#pragma once

#include "config/kind.h"
#include "render/model/model.h"

// One of the game's own is stretched to the body's width and height. A skinned one keeps its
// proportions.
vec3s model_stretch(const Model *model, const Kind *kind);
