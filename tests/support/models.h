// Models for a test, with no window.
#pragma once

#include "render/model/model_file.h"
#include "support/rig.h"

// Reads a file with no options.
bool model_at(const char *path, Model *model, Report *report);

// One of the game's own. Fails the test if it has any finding.
Model model_named(const char *name);
