// Changes one value in the bytes of an INI file, and nothing else: not its encoding, line ends,
// order, spelling or comments.
#pragma once

#include "core/text.h"

// The file must be free of errors. A setting that it lacks is added to its section.
void ini_edit(Text *raw, const char *section, const char *key, const char *value);

// Makes a comment of the line that gives a setting. False if there is none.
bool ini_comment_out(Text *raw, const char *section, const char *key);
