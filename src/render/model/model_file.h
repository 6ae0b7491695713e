// Finds and reads a model's file.
#pragma once

#include "render/model/model.h"

// An error has the file and line. On failure there is nothing to free.
bool model_read(const char *path, Model *model, Error *error);

// Reads the player's own model of that name, or else the game's.
bool model_find(const char *game_folder, const char *user_folder, const char *name, Model *model,
                Error *error);
