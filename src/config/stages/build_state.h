// What the stages of config_build share.
#pragma once

#include "config/assets.h"
#include "config/report.h"

// What is known of a section only while building.
typedef struct SectionDraft {
    Source first_mention;
    char parent[NAME_SIZE];
    Role own_role;
    int depth;
    bool names_brain;
    bool brain_is_faulty; // which has been reported, so its keys are taken on trust
} SectionDraft;

typedef struct Build {
    Config *config;
    SectionDraft *drafts; // by section
    Report *report;
    const Layer *layers;
    const AssetFolders *folders; // null unless what is named must be there
    int layer_count;
    Strings replaced;     // the game's own sections that a player has declared afresh
    Strings switched_off; // those that only a mod which is off declares
} Build;

typedef void Pass(Build *build, const Statement *statement, Source source);

// A section of the game's own that is `replaceable` is newer than some players' files, which may
// have a section of that name. If one says what it extends, the game's values are left out.
void build_find_replaced(Build *build);
bool build_is_replaced(const Build *build, const char *section);

// Goes through the statements that count, from the first layer to the last.
void build_each_statement(Build *build, Pass *pass);

void build_refuse(Build *build, Source source, const Error *error);

static inline Section *build_section(Build *build, int index)
{
    return &build->config->sections.items[index];
}

// `role`, `family` and `replaceable` shape the game's own tree, so a player's files do not have
// them. A mod may have families, and may repeat the other two.
bool build_is_structural(const Build *build, const Statement *statement, Source source);

// In a player's file `role = golem` means `brain = golem`.
bool build_is_about_brain(const Build *build, const Statement *statement, Source source);
