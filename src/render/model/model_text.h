// Reads the game's own format of model, which is text. docs/models.md describes it.
#pragma once

#include "config/report.h"
#include "render/model/model.h"

// On failure there is nothing to free.
bool model_text_read(const char *path, Model *model, Report *report);
