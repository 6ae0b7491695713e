// The models and sounds that a config names. A game goes on without one, so only `check` calls
// a missing one an error.
#pragma once

#include "config/assets.h"
#include "config/report.h"

// False if the key names a model or a sound that does not exist.
bool asset_names_exist(const Config *config, Key key, const AssetFolders *folders, Error *error);

// Reports each that does not, where it was written. The game's own files are not looked at.
void asset_names_check(const Config *config, const Layer *layers, const AssetFolders *folders,
                       Report *report);
