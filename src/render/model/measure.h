// Works out what follows from a model's triangles, whichever file they came from.
#pragma once

#include "render/model/model.h"

// Fills in its extent, the boxes round it and its bones, what glows, its head and its girth.
void model_measure(Model *model);
