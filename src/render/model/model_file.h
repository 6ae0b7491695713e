// The one way in to a model's file, of any format. It needs no OpenGL, and any thread may call it.
#pragma once

#include "config/assets.h"
#include "config/report.h"
#include "render/model/model.h"
#include "render/model/model_options.h"

// Whether it succeeds or not, it adds every finding to `report`, and to `other_files` the path of
// each file that this one names, even of one that is missing. On failure there is no model to free.
bool model_load(const Asset *file, const ModelOptions *options, Model *model, Strings *other_files,
                Report *report);

// Only reports, and also on the names of other models that it gives.
void model_check(const Asset *file, const ModelOptions *options, const AssetFolders *folders,
                 Report *report);

// False if the options map a clip that the file lacks. Any fault of the file itself is passed over.
bool model_check_clips(const Asset *file, const ModelOptions *options, Error *error);
