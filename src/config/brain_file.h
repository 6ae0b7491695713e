// Reads brain files as people save and paste them, by the same rules as config files.
#pragma once

#include "config/layer.h"
#include "core/os.h"

#define BRAIN_SUFFIX ".brain"

enum { MAX_BRAINS = 500, MAX_BRAIN_LINES = 60000 };

static inline bool is_brain_file(const char *path)
{
    return path_has_suffix(path, BRAIN_SUFFIX);
}

// Whatever goes wrong becomes a problem in the layer.
Layer brain_file_read(const char *path, Origin origin);

// A brain that a save or a recording carries, from text as a layer's `lines` have it.
Layer brain_file_carried(const char *name, const char *text, Origin origin);

// Takes the place of a faulty file that has no last good contents, so that the config file which
// names it still applies. It only stands about, and any other brain of its name comes first.
Layer brain_file_placeholder(const char *path, Origin origin);

// Adds a line that has no comment, after those that it has.
bool brain_file_add_line(Layer *layer, int number, const char *line, Error *error);
