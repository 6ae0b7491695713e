// The lines of a config, brain or model file, as people save and paste them: in any encoding that
// is promised, with comments, and with whatever a chat has wrapped them in.
#pragma once

#include "config/layer.h"
#include "core/error.h"

enum { MAX_CONFIG_MIB = 1 };

// Takes a line in UTF-8, with single spaces and no comment. It may be empty.
typedef bool ConfigLineReader(void *context, int number, char *line, Error *error);

// Whatever goes wrong becomes a problem in the layer.
void config_lines_read(const Text *raw, Layer *layer, ConfigLineReader *read, void *context);

// True if a comment begins at that place in a line.
bool config_starts_comment(const char *line, const char *at);

// As config_lines_read, for a format whose comments are told otherwise.
typedef bool CommentTest(const char *line, const char *at);
void lines_read(const Text *raw, CommentTest *starts_comment, Layer *layer, ConfigLineReader *read,
                void *context);
