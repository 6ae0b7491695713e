// Reads INI files as people save and paste them.
#pragma once

#include "config/lines.h"

// Reads a file. Whatever goes wrong, the file's absence included, becomes a problem in the layer.
Layer ini_file_read(const char *path, Origin origin);

// Adds what a file's bytes say to a layer.
void ini_file_parse(const Text *raw, Layer *layer);
