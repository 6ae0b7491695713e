// Names that a file can have on every system, so that a save can be taken from one to another.
// Windows forbids the most: some characters, and the names of its devices. The names here have
// their ending still to come, so they may end with a dot or a space.
#pragma once

#include "core/error.h"

bool file_name_check(const char *name, Error *error);

// The nearest name that passes and is not hidden, to be released with free().
char *file_name_mended(const char *name);
