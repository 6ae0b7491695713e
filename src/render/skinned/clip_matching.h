// Decides which of a skinned model's animations plays as which of the game's clips.
#pragma once

#include "render/model/model.h"
#include "render/model/model_options.h"

// Sets each clip's `animation`: as the options map them, and otherwise by their names.
void clips_match(Model *model, const ModelOptions *options);

// False if the options map a clip or an animation that does not exist. The error lists those that
// do. They say nothing to a model that is not skinned.
bool clips_check_mapping(const Model *model, const ModelOptions *options, Error *error);
