// One layer of config: what a file, the command line or the console says, read but not yet
// understood.
#pragma once

#include "core/memory.h"
#include "core/text.h"

typedef struct Statement {
    int line;
    char *section; // null if the line could not be read; `value` then says why
    char *key;     // null for a section's header
    char *value;
} Statement;

typedef enum Origin {
    ORIGIN_DEFAULTS,  // a file of the game's own
    ORIGIN_USER_FILE, // config.ini, which need not exist
    ORIGIN_FILE,      // --config
    ORIGIN_OVERRIDES, // --set, what a save keeps, a recording, or the console
} Origin;

typedef struct Layer {
    char *name; // a path, `command line` or `console`
    Origin origin;
    bool supersedes; // the player's layers before it, in all that a world plays by
    ARRAY(Statement) statements;
} Layer;

Layer layer_new(const char *name, Origin origin);
Layer layer_clone(const Layer *layer);
void layer_free(Layer *layer);

// Adds a statement, copying the strings. A key with a dot names its own section.
void layer_add(Layer *layer, int line, const char *section, const char *key, const char *value);

// Adds a line that could not be read.
void layer_add_problem(Layer *layer, int line, const char *problem);

// Removes the statements about a key of a section, or about the whole section if `key` is null.
void layer_forget(Layer *layer, const char *section, const char *key);

// True for the sections that a world does not play by: those of the picture, the sound and the
// keys.
bool section_is_personal(const char *name);
