// One layer of config: what a file, the command line or the console says, read but not yet
// understood.
#pragma once

#include "core/memory.h"
#include "core/name.h"
#include "core/text.h"

// The keys that a build reads before the rest.
typedef enum Topic {
    TOPIC_VALUE,
    TOPIC_EXTENDS,
    TOPIC_ROLE,
    TOPIC_FAMILY,
    TOPIC_REPLACEABLE,
    TOPIC_BRAIN
} Topic;

typedef struct Statement {
    int line;
    char *section; // null if the line could not be read; `value` then says why
    char *key;     // null for a section's header
    char *value;
    bool accepted; // it has been in force, so it lapses quietly if its key goes with a brain
    Topic topic;   // of its key
} Statement;

// True for a line that can bring a section into being.
static inline bool statement_declares(const Statement *statement)
{
    return statement->topic == TOPIC_EXTENDS || statement->topic == TOPIC_ROLE ||
           statement->topic == TOPIC_BRAIN;
}

typedef enum Origin {
    ORIGIN_DEFAULTS,  // a file of the game's own
    ORIGIN_MOD,       // a mod's config file; or its folder, which comes first and says nothing
    ORIGIN_MOD_OFF,   // a mod that is not in force: the headers of the sections that it would add
    ORIGIN_USER_FILE, // config.ini, which need not exist
    ORIGIN_FILE,      // --config, or a brain of the player's or a mod's
    ORIGIN_OVERRIDES, // --set, what a save keeps, a recording, or the console
    ORIGIN_SAVED,     // a brain that a save carries, which stands in where there is no file
    ORIGIN_RECORDED,  // one that a recording carries, which replaces any file
} Origin;

static inline bool origin_is_carried(Origin origin)
{
    return origin == ORIGIN_SAVED || origin == ORIGIN_RECORDED;
}

enum { MOD_NAME_SIZE = 128 };

typedef struct ModLabel {
    char name[MOD_NAME_SIZE], version[NAME_SIZE];
} ModLabel;

typedef struct Layer {
    char *name; // a path, `command line` or `console`
    Origin origin;
    ModLabel mod;    // that it is from, or empty
    bool supersedes; // it is a recording's, which hides all but the game's own and what is personal
    ARRAY(Statement) statements;
    // A brain file has a name and its lines, without their comments. Its only statements are
    // problems.
    char brain[NAME_SIZE];
    Text lines;
    int line_count;
    bool is_placeholder; // for a brain file that has never been free of errors
} Layer;

typedef ARRAY(Layer) LayerList;

Layer layer_new(const char *name, Origin origin);
Layer layer_clone(const Layer *layer);
void layer_free(Layer *layer);
void layer_list_free(LayerList *list);

// Adds a statement, copying the strings. A key with a dot names its own section.
void layer_add(Layer *layer, int line, const char *section, const char *key, const char *value);

// Adds a line that could not be read.
void layer_add_problem(Layer *layer, int line, const char *problem);

// Removes the statements about a key of a section, or about the whole section if `key` is null.
void layer_forget(Layer *layer, const char *section, const char *key);

// Says `section.name` in place of whatever the layer said of it or, with a null value, takes that
// back. Setting a key with no section adds a problem.
void layer_set(Layer *layer, const char *key, const char *value);

// True for what a world does not play by: the sections of the picture, the sound and the keys, and
// `world.threads`. The key is null for the section itself.
bool setting_is_personal(const char *section, const char *key);

// The same for `section.name`, as it was typed.
bool key_is_personal(const char *key);
