// Writes what the console has set into the player's config.ini.
#pragma once

#include "config/layers.h"

// Changes only those values, or if `only` is given just that one, in the file as it is on disk now,
// and adds a line to `written` for each. The file then speaks for them, unless a later layer would
// hide it, so the layers should be read again. A file with an error is never touched.
bool layers_write_back(Layers *layers, const Config *current, const Key *only, Text *written,
                       Error *error);

// Takes back what the console and config.ini say of some keys. Their lines become comments, and the
// layers should be read again.
bool layers_comment_out(Layers *layers, const Layer *chosen, Error *error);
