#include "config/build.h"

#include <string.h>

#include "config/asset_names.h"
#include "config/relations.h"
#include "config/stages/brain_links.h"
#include "config/stages/inherit.h"
#include "config/stages/mod_layers.h"
#include "config/stages/review.h"
#include "config/stages/section_tree.h"

// Such as 1.000, which much of the world would read as a thousand.
static bool looks_grouped(const char *value)
{
    const size_t whole = strspn(value, "0123456789");
    return whole >= 1 && whole <= 3 && value[0] != '0' &&
           string_starts_with(value + whole, ".000") && !is_digit(value[whole + 4]) &&
           value[whole + 4] != '.';
}

// The game's own files and a recording give a species keys that another brain would read, and so
// does a mod that began as a copy of one of those files.
static const Field *find_unread(const Build *build, int index, const Statement *statement,
                                Source source)
{
    const Layer *layer = &build->layers[source.layer];
    const Section *section = config_section(build->config, index);
    const Field *field = tunable_find(section->values.role, statement->key);
    const bool is_copied =
        field && layer->origin == ORIGIN_MOD && section->sources[tunable_row(field)].given;
    return layer->origin == ORIGIN_DEFAULTS || layer->supersedes || statement->accepted || is_copied
               ? field
               : NULL;
}

// A game takes any key on trust, so that the file applies while its brain is mended.
static bool may_be_of_faulty_brain(const Build *build, int index, const Statement *statement)
{
    if (!build->drafts[index].brain_is_faulty)
        return false;
    bool may_be = !build->folders || tunable_find(ROLE_CREATURE, statement->key);
    char name[NAME_SIZE];
    for (int i = 0; !may_be && i < build->layer_count && name_store(name, statement->key); i++)
        may_be = strstr(text_string(&build->layers[i].lines), name) ||
                 strstr(text_string(&build->layers[i].lines), statement->key);
    return may_be;
}

static bool parse_value(const Field *field, const char *typed, Section *section, Error *error)
{
    if (!field->folder)
        return field_parse(field, typed, &section->values, error);
    char *names = string_clone(typed);
    asset_names_tidy(field, names);
    const bool parsed = field_parse(field, names, &section->values, error);
    free(names);
    return parsed;
}

static void read_value(Build *build, const Statement *statement, Source source)
{
    const int index = config_find(build->config, statement->section);
    if (index == NO_SECTION || build_section(build, index)->values.role == ROLE_NONE)
        return; // already reported
    Section *section = build_section(build, index);
    const Field *field;
    Error error;
    if (!config_lookup_field(build->config, index, statement->key, &field, &error))
        field = find_unread(build, index, statement, source);
    if (!field) {
        if (!statement->accepted && !may_be_of_faulty_brain(build, index, statement))
            build_refuse(build, source, &error);
    } else if (!parse_value(field, statement->value, section, &error)) {
        report_error(build->report, build->config, source, "%s.%s: %s", section->name, field->name,
                     error.message);
    } else {
        Source *earlier = &section->sources[tunable_row(field)];
        if (earlier->given && earlier->layer == source.layer && source.line > 0)
            report_warning(build->report, build->config, source,
                           "%s.%s is set on line %d and again on line %d; the later one counts",
                           section->name, field->name, earlier->line, source.line);
        if (looks_grouped(statement->value))
            report_warning(build->report, build->config, source,
                           "%s.%s: the point in %s is a decimal point; write thousands without it",
                           section->name, field->name, statement->value);
        *earlier = source;
    }
}

static void brain_pass(Build *build, const Statement *statement, Source source)
{
    if (statement->section && build_is_about_brain(build, statement, source))
        read_value(build, statement, source);
}

static void value_pass(Build *build, const Statement *statement, Source source)
{
    if (statement->section && !build_is_structural(build, statement, source) &&
        !build_is_about_brain(build, statement, source))
        read_value(build, statement, source);
}

static void inherit_all(Build *build)
{
    Config *config = build->config;
    for (int depth = 1; depth <= MAX_EXTENDS_DEPTH; depth++)
        for (int i = 0; i < config->sections.count; i++)
            if (build->drafts[i].depth == depth)
                inherit_from_parent(config, i);
    for (int i = 0; i < config->sections.count && config->creatures != NO_SECTION; i++)
        if (config_kind(config, i)->role == ROLE_CREATURE && !build_section(build, i)->retired)
            inherit_defaults(config, i, build->drafts[i].depth);
}

static int find_named(Build *build, const char *name, Role role)
{
    const int index = config_find(build->config, name);
    if (index == NO_SECTION || build_section(build, index)->values.role != role)
        report_error(build->report, build->config, (Source){0},
                     "the game's own files have no [%s] section; install them again", name);
    return index;
}

static int find_only(Build *build, Role role)
{
    return find_named(build, role_names[role], role);
}

static void find_single_sections(Build *build)
{
    Config *config = build->config;
    config->player = find_only(build, ROLE_PLAYER);
    config->world = find_only(build, ROLE_WORLD);
    config->quest = find_only(build, ROLE_QUEST);
    config->hands = find_only(build, ROLE_TOOL);
    if (config->world != NO_SECTION)
        config->difficulty =
            find_named(build, difficulty_names[config_world(config)->difficulty], ROLE_DIFFICULTY);
    config->video = find_only(build, ROLE_VIDEO);
    config->audio = find_only(build, ROLE_AUDIO);
    config->keys = find_only(build, ROLE_KEYS);
}

// Sections are large, so their array should not have to move as it grows.
static int count_headers(const Build *build)
{
    int count = 0;
    for (int i = 0; i < build->layer_count; i++)
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            count += statement->section && !statement->key && count < MAX_SECTIONS;
    return count;
}

// Each section keeps its index, and is retired until a layer mentions it.
static void retire_all(Config *config, const Config *previous)
{
    ARRAY_EACH (const Section, old, previous->sections) {
        Section *section = &config->sections.items[config->sections.count++];
        *section = *old;
        section->retired = true;
        name_table_add(&config->section_names, old->name);
    }
}

static bool is_for_other_action(const KeySettings *keys, Action action, int key)
{
    for (Action other = 0; other < ACTION_COUNT; other++)
        if (other != action && choices_have(&keys->bound[other], key))
            return true;
    return false;
}

// Unbinds those of an action's keys that another action has too.
static void yield_keys(Config *config, Action action)
{
    KeySettings *keys = &config->sections.items[config->keys].values.keys;
    ChoiceList *bound = &keys->bound[action];
    int kept = 0;
    for (int i = 0; i < bound->count; i++)
        if (!is_for_other_action(keys, action, bound->choices[i]))
            bound->choices[kept++] = bound->choices[i];
    bound->count = kept;
}

static Config *build_despite_errors(Build build, const Config *previous)
{
    Config *config = build.config = NEW(Config, 1);
    build.drafts = NEW(SectionDraft, MAX_SECTIONS);
    config->names = names_clone(previous ? &previous->names : NULL);
    for (int i = 0; i < build.layer_count; i++)
        ARRAY_PUSH(config->layer_names, string_clone(build.layers[i].name));
    for (int row = 0; row < tunable_count; row++)
        name_table_add(&config->key_names, tunables[row].name);
    config_allot_sections(config, previous ? previous->sections.count : count_headers(&build));
    if (previous)
        retire_all(config, previous);

    build_find_replaced(&build);
    mod_layers_note(&build, previous);
    section_tree_grow(&build);
    config->creatures = find_named(&build, "creatures", ROLE_CREATURE);
    build_each_statement(&build, brain_pass);
    brain_links_make(&build, previous);
    build_each_statement(&build, value_pass);
    inherit_all(&build);
    find_single_sections(&build);
    config_review(config, build.report);

    strings_free(&build.replaced);
    strings_free(&build.switched_off);
    free(build.drafts);
    return config;
}

Config *config_draft(const Layer *layers, int layer_count, const AssetFolders *folders,
                     Report *report)
{
    return build_despite_errors(
        (Build){.report = report, .layers = layers, .layer_count = layer_count, .folders = folders},
        NULL);
}

Config *config_build(const Layer *layers, int layer_count, const Config *previous, Report *report)
{
    const int errors_before = report->error_count;
    Config *config = build_despite_errors(
        (Build){.report = report, .layers = layers, .layer_count = layer_count}, previous);
    if (report->error_count != errors_before) {
        config_free(config);
        return NULL;
    }
    relations_resolve(config);
    for (int action = ACTION_COUNT - 1; action >= FIRST_YIELDING_ACTION; action--)
        yield_keys(config, (Action)action);
    return config;
}
