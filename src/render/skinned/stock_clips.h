// Plain motions of the whole body, for the clips that a skinned model has no animation for.
#pragma once

#include "render/model/model.h"

// With them it breathes, bobs as it goes, eats, lies down, lunges, flinches and topples.
void stock_clips_add(Model *model);
