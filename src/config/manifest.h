// What a mod says of itself, under [mod] in its mod.ini. All of it is optional.
#pragma once

#include "config/report.h"

#define MANIFEST_FILE "mod.ini"
#define MANIFEST_SECTION "mod"

enum { MANIFEST_VALUE_SIZE = 192 };

typedef struct Manifest {
    char title[MANIFEST_VALUE_SIZE], version[MANIFEST_VALUE_SIZE], author[MANIFEST_VALUE_SIZE];
    char description[MANIFEST_VALUE_SIZE];
    char needs[MANIFEST_VALUE_SIZE]; // the names of other mods, with commas between
    int needs_line;
} Manifest;

// It only ever warns: a line that cannot be read is an error of mod.ini as a config file.
Manifest manifest_read(const char *mod_folder, Report *report);

Strings manifest_list_needs(const Manifest *manifest);
