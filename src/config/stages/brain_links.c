#include "config/stages/brain_links.h"

#include <string.h>

#include "config/stages/brain_layers.h"

// The nearest section on the way up that names a brain, or NO_SECTION.
static int find_brain_namer(const Build *build, int index)
{
    for (int depth = 0; index != NO_SECTION && depth <= MAX_EXTENDS_DEPTH; depth++) {
        if (config_is_own(build->config, (Key){index, tunable_at(KEY(brain))}))
            return index;
        index = config_section(build->config, index)->parent;
    }
    return NO_SECTION;
}

static void refuse_brain(Build *build, int index, const Strings *faulty)
{
    const Section *section = build_section(build, index);
    const char *name = section->values.kind.brain;
    Suggestion suggestion = {.typed = name};
    if (strings_have_name(faulty, name))
        return;
    for (int i = 0; i < build->config->named_brains; i++)
        suggestion_offer(&suggestion, brain_name(build->config->brains.items[i]));
    report_error(build->report, build->config,
                 section->sources[tunable_row(tunable_at(KEY(brain)))],
                 "there is no brain \"%s\"%s It would be brains/%s.brain, in a mod or beside "
                 "config.ini, with no .txt after it",
                 name, suggestion.hint[0] ? suggestion.hint : ".", name);
}

static bool has_placeholder(const Build *build, const char *brain)
{
    for (int i = 0; i < build->layer_count; i++)
        if (build->layers[i].is_placeholder && name_equal(build->layers[i].brain, brain))
            return true;
    return false;
}

// Gives a species a key, and every family that it belongs to as well.
static void give_key(Build *build, int index, int row)
{
    Section *section = build_section(build, index);
    section->reads[row] = true;
    for (int depth = 0; depth < build->drafts[index].depth && section->parent != NO_SECTION;
         depth++) {
        section = build_section(build, section->parent);
        section->reads[row] |= section->family;
    }
}

// A species with no brain is a family. One that has been retired keeps the brain that it had.
static void link_brain(Build *build, int index, const Strings *faulty)
{
    Config *config = build->config;
    Section *section = build_section(build, index);
    Kind *kind = &section->values.kind;
    if (section->retired) {
        if (kind->mind)
            brains_keep(&config->brains, kind->mind);
        return;
    }
    const int namer = find_brain_namer(build, index);
    kind->mind =
        namer == NO_SECTION ? NULL : config_find_brain(config, config_kind(config, namer)->brain);
    build->drafts[index].brain_is_faulty =
        namer != NO_SECTION && (!kind->mind || has_placeholder(build, brain_name(kind->mind)));
    if (namer == index && !kind->mind)
        refuse_brain(build, index, faulty);
    if (namer != index && config_find_brain(config, section->name) &&
        config_find_brain(config, section->name) != kind->mind)
        report_warning(build->report, config, build->drafts[index].first_mention,
                       "[%s] does not use the brain of its name; for that, add brain = %s",
                       section->name, section->name);
    if (namer != NO_SECTION && namer != index)
        memcpy(kind->brain, config_kind(config, namer)->brain, NAME_SIZE);

    for (int row = 0; row < tunable_count; row++)
        if (index == config->creatures || (kind->mind && kind->mind->reads[row]))
            give_key(build, index, row);
}

void brain_links_make(Build *build, const Config *previous)
{
    Config *config = build->config;
    Strings faulty = {0};
    for (int i = 0; i < config->sections.count; i++)
        if (config_kind(config, i)->role == ROLE_CREATURE && !build_section(build, i)->retired)
            build_section(build, i)->family |= find_brain_namer(build, i) == NO_SECTION;
    brain_layers_compile(build, previous, &faulty);
    config->named_brains = config->brains.count;
    for (int i = 0; i < config->sections.count; i++)
        if (config_kind(config, i)->role == ROLE_CREATURE)
            link_brain(build, i, &faulty);
    strings_free(&faulty);
}
