// Reads INI files as people save and paste them.
//
// inih does the parsing, but left alone it splits long lines, joins indented ones, hides empty
// sections and stops counting at the first error. So it is handed only lines that have been
// cleaned and found well formed, and their numbers are kept here.
#pragma once

#include "config/layer.h"

enum { MAX_CONFIG_MIB = 1 };

// Reads a file. Whatever goes wrong, the file's absence included, becomes a problem in the layer.
Layer ini_file_read(const char *path, Origin origin);

// Adds what UTF-8 text says to a layer. The text is cut up in the process.
void ini_file_parse(char *text, Layer *layer);

// True if a comment begins at that place in a line.
bool ini_starts_comment(const char *line, const char *at);
