// The models, sounds and brains that a config names.
#pragma once

#include "config/assets.h"
#include "config/report.h"

// Takes the folder and the ending off each name in a key's value, in place: `models/fox.glb` is
// `fox`.
void asset_names_tidy(const Field *field, char *value);

// False if the key names a model or a sound that does not exist.
bool asset_names_exist(const Config *config, Key key, const AssetFolders *folders, Error *error);

// Reports each that does not, where it was written. The game's own files are not looked at. A game
// goes on without one, so only `check` asks for errors.
void asset_names_check(const Config *config, const Layer *layers, const AssetFolders *folders,
                       bool as_errors, Report *report);
