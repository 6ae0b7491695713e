// Turns layers of statements into a Config: finds the sections and their family tree, compiles the
// brains, reads each value, passes values down from parents, and reviews the whole. The steps are
// in stages/.
#pragma once

#include "config/assets.h"
#include "config/report.h"

// Null if the report gains an error. Sections of `previous`, which may be null, keep their indices.
Config *config_build(const Layer *layers, int layer_count, const Config *previous, Report *report);

// As much of one as can be understood despite errors, only to be looked through for more. A brain's
// sounds must be in the folders.
Config *config_draft(const Layer *layers, int layer_count, const AssetFolders *folders,
                     Report *report);
