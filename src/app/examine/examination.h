// Looks through a config, and the files that it names, for all that is wrong. It needs no window
// and no game, and any thread may do it.
#pragma once

#include "console/console.h"

typedef struct Examination {
    Layers layers;
    Config *config; // as far as it could be understood: no world may be made of it
    Report report;
} Examination;

// Reads the config and the brains, and each model that a species is given. The overrides may be
// null.
Examination examine_config(const FileSearch *search, const Strings *overrides);

// Reads every model, sound, showcase and interface file in a folder of assets as well. Of the
// console, only its table of commands is used.
void examine_folder(Examination *examination, const AssetFolder *folder, const Console *console);

// All of one mod, with nothing else in force but what it needs, as it will be for a friend.
Examination examine_mod(const FileSearch *surroundings, const char *folder, const Console *console);

void examination_free(Examination *examination);
