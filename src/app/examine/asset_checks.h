// Reads a file that is no config or brain, only to report what is wrong with it.
#pragma once

#include "console/console.h"
#include "render/model/model_file.h"

// True for a model, a picture, a sound, a script, a theme or a bestiary.
bool is_checked_asset(const char *path);

// The names in it are looked for in the folders, and among the console's commands.
void check_asset(const Asset *file, const AssetFolders *folders, const Console *console,
                 Report *report);
