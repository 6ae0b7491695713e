// A finished config: every section with its inherited values, and where each value came from. It
// never changes; a reload builds another (see layers.h) in which each section keeps its index.
#pragma once

#include "config/brain/brain.h"
#include "config/layer.h"
#include "config/name_table.h"
#include "core/os.h"

enum { MAX_EXTENDS_DEPTH = 16 };

// Where a value was set. Line 0 is not in a file.
typedef struct Source {
    int32_t layer, line;
    bool given, inherited;
    bool in_brain; // it is the default of a param, and `layer` is among the brain's files
} Source;

typedef struct Section {
    Tunables values;
    char name[NAME_SIZE];
    int parent;
    int mod;       // that brought it, counted from 1 in `mods`; or 0
    bool family;   // only there to be extended, like `animal`
    bool retired;  // gone from the files, and kept for the entities that are still of its kind
    bool replaced; // a player's, in place of the game's own of that name
    Source parent_source;
    Source sources[KEY_ROWS];
    bool reads[MAX_TUNABLES]; // by row: its brain does or, in a family, that of some member
} Section;

typedef struct KnownMod {
    ModLabel label;
    char *folder; // null unless it is in force
} KnownMod;

typedef struct Config {
    ARRAY(Section) sections;
    NameTable section_names; // but for any that a save has added since it was built
    NameTable key_names;     // of the rows of `tunables`
    Strings layer_names;
    ARRAY(KnownMod) mods; // with those of the configs before, each in the place that it had
    Brains brains;        // one for each name, and then any that only retired sections still have
    int named_brains;
    int holds;                                    // besides its owner's
    Names names;                                  // this alone may still grow
    int player, world, quest, video, audio, keys; // the sections that there is one of
    int difficulty;                               // the one in force
    KindId creatures;                             // what every species falls back on
    KindId hands;                                 // [tool], which is what bare hands do
} Config;

// One value in a config. A null field stands for the section's `extends`.
typedef struct Key {
    int section;
    const Field *field;
} Key;

// Keeps it through one more config_free. Both are for its owner's thread.
Config *config_hold(Config *config);
void config_free(Config *config);
Config *config_clone(const Config *config);

// Gives a config that is being made an array of its own for so many sections, not initialised.
void config_allot_sections(Config *config, int room);

static inline const Section *config_section(const Config *config, int section)
{
    return &config->sections.items[section];
}
static inline const Kind *config_kind(const Config *config, KindId kind)
{
    return &config_section(config, kind)->values.kind;
}
// Null for any section but a species that has one.
static inline const Brain *config_brain_of(const Config *config, int section)
{
    const Kind *kind = config_kind(config, section);
    return kind->role == ROLE_CREATURE ? kind->mind : NULL;
}
static inline const char *config_name(const Config *config, int section)
{
    return config_section(config, section)->name;
}
static inline const WorldSettings *config_world(const Config *config)
{
    return &config_section(config, config->world)->values.world;
}
static inline const DifficultySettings *config_difficulty(const Config *config)
{
    return &config_section(config, config->difficulty)->values.difficulty;
}

static inline const QuestSettings *config_quest(const Config *config)
{
    return &config_section(config, config->quest)->values.quest;
}

static inline const VideoSettings *config_video(const Config *config)
{
    return &config_section(config, config->video)->values.video;
}
static inline const AudioSettings *config_audio(const Config *config)
{
    return &config_section(config, config->audio)->values.audio;
}

static inline const KeySettings *config_keys(const Config *config)
{
    return &config_section(config, config->keys)->values.keys;
}

static inline const char *config_state_name(const Config *config, StateId state)
{
    return config->names.items[state].text;
}

static inline bool section_is_from(const Config *config, const Section *section, const char *mod)
{
    return section->mod && name_equal(config->mods.items[section->mod - 1].label.name, mod);
}

// The number of the mod of that name, which is added, as not in force, if it is not known yet.
int config_know_mod(Config *config, const ModLabel *label);

// Null if there is none of that name.
const Brain *config_find_brain(const Config *config, const char *name);

// The key in that row, below KEY_ROWS, if the section has it; or else null.
const Field *config_field(const Config *config, int section, int row);

// Loops over the keys that a section has.
#define FIELDS_EACH(field, config, section)                                                        \
    for (int row_ = 0; row_ < KEY_ROWS; row_++)                                                    \
        for (const Field *field = config_field(config, section, row_); (field); (field) = NULL)

// The section of that name, or NO_SECTION.
int config_find(const Config *config, const char *name);

// The kind of that name if it has one of the roles, or else NO_SECTION: for `none`, or one that has
// gone.
KindId config_find_kind(const Config *config, const char *name, uint32_t roles);

// The first building in the files that has the purpose, or NO_SECTION.
KindId config_find_purpose(const Config *config, Purpose purpose);

// True for a section in the files, of one of the roles, that is not a mere family.
bool config_is_concrete(const Config *config, int section, uint32_t roles);

// Finds a section of one of the roles, or fails with the nearest name. `what` names the roles.
bool config_lookup(const Config *config, const char *name, uint32_t roles, const char *what,
                   int *section, Error *error);

// Finds a section's tunable, or fails with the reason that it has none of that name.
bool config_lookup_field(const Config *config, int section, const char *name, const Field **field,
                         Error *error);

// Finds `section.name`.
bool config_lookup_key(const Config *config, const char *name, Key *key, Error *error);

// True if the section is `ancestor` or descends from it, as every species does from [creatures].
bool config_descends(const Config *config, int section, int ancestor);

// Where the key got its value.
static inline Source config_source(const Config *config, Key key)
{
    const Section *section = config_section(config, key.section);
    return key.field ? section->sources[tunable_row(key.field)] : section->parent_source;
}

// True if the section sets the key itself, and does not just inherit it.
bool config_is_own(const Config *config, Key key);

// What the hit table says of a tool and a tag, or null.
const Hit *config_hit(const Config *config, KindId tool, Tag tag);

// Add a key's full name, its value, and FILE:LINE, `command line` or `console`.
void config_print_key(const Config *config, Key key, Text *text);
void config_print_value(const Config *config, Key key, Text *text);
void config_print_source(const Config *config, Key key, Text *text);

// The end of a FILE:LINE that is enough to tell a person: from the file's name, or its mod's.
const char *config_short_source(const Config *config, const char *source);

// Adds a line such as `golem.aggro_range: 4 -> 12` for each value that differs in a later config.
void config_print_changes(const Config *before, const Config *after, Text *text);
