// Plants a model's feet. A gait is written as legs that swing, which by itself would skate. This
// finds the feet, and adds what it takes for each to stand still on the ground for as long as its
// swing can cover, and to be lifted clear on its way forward. It is done once, as a model is read.
#pragma once

#include "render/model/model.h"

// Does nothing to a clip that swings no leg.
void foot_planting_fit(Model *model, ClipId gait);
