// What is drawn where there is no model to draw.
#pragma once

#include "render/model/model.h"

// For a file that is missing or wrong: a purple crate with a question mark on each side.
Model placeholder_model(void);

// For one that is still being read: a speck, too small to see.
Model placeholder_unseen(void);
