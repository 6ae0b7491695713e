// What lies in a mod's folder, as people really unpack one.
#pragma once

#include "config/assets.h"
#include "config/report.h"

// True for what an archiver or a file manager leaves behind, such as __MACOSX.
bool is_clutter(const char *path);

// True for a name that only the inside of a mod has, such as `models`.
bool is_mod_subfolder(const char *path);

// The folders that hold a mod's files: this one, or else any that lie a little deeper in it.
Strings mod_folder_list_held(const char *folder);

// Where a mod's files are, to be released with free(): the folder itself or, if it was unpacked too
// deep, the one inside it.
char *mod_folder_locate(const char *unpacked);

// Adds its config files in the order that they apply: those in data/, and then those beside it.
void mod_folder_list_config(const char *folder, Assets *files);

// What to do with a file in a format that the game does not read, such as .fbx. Null for any other,
// and for one that it could have no use for, such as a README.
const char *mod_file_remedy(const char *path);

// Warns of each file that was meant to be read, and is in the wrong place or format.
void mod_folder_review(const char *folder, Report *report);
