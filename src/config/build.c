#include "config/build.h"

#include <string.h>

#include "config/brain_layers.h"
#include "config/inherit.h"
#include "config/relations.h"
#include "config/review.h"

// What is known of a section only while building.
typedef struct Draft {
    Source first_mention;
    char parent[NAME_SIZE];
    Role own_role;
    int depth;
    bool names_brain;
    bool brain_is_faulty; // which has been reported, so its keys are taken on trust
} Draft;

typedef struct Build {
    Config *config;
    Draft *drafts; // by section
    Report *report;
    const Layer *layers;
    int layer_count;
} Build;

typedef void Pass(Build *build, const Statement *statement, Source source);

static bool is_superseded(const Build *build, int layer)
{
    for (int i = layer + 1; i < build->layer_count; i++)
        if (build->layers[i].supersedes)
            return build->layers[layer].origin != ORIGIN_DEFAULTS;
    return false;
}

static void each_statement(Build *build, Pass *pass)
{
    for (int i = 0; i < build->layer_count; i++) {
        const bool superseded = is_superseded(build, i);
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if (!report_is_full(build->report) &&
                (!superseded || !statement->section || section_is_personal(statement->section)))
                pass(build, statement,
                     (Source){.layer = i, .line = statement->line, .given = true});
    }
}

static void refuse(Build *build, Source source, const Error *error)
{
    report_error(build->report, build->config, source, "%s", error->message);
}

static Section *section_at(Build *build, int index)
{
    return &build->config->sections.items[index];
}

static bool declare(Build *build, const char *name, Source source, int *index, Error *error)
{
    Section fresh = {.parent = NO_SECTION};
    if (!name_store(fresh.name, name))
        return FAIL(error, "\"%.60s\" cannot name a section; write section.name, such as golem.hp",
                    name);
    *index = config_find(build->config, name);
    if (*index == NO_SECTION) {
        if (build->config->sections.count == MAX_SECTIONS)
            return FAIL(error, "there are more sections than the limit of %d", MAX_SECTIONS);
        *index = build->config->sections.count;
        ARRAY_PUSH(build->config->sections, fresh);
    }
    if (!build->drafts[*index].first_mention.given) {
        build->drafts[*index].first_mention = source;
        *section_at(build, *index) = fresh;
    }
    return true;
}

// `role` and `family` shape the game's own tree, so only its own files have them.
static bool is_structural(const Build *build, const Statement *statement, Source source)
{
    return !statement->key || name_equal(statement->key, "extends") ||
           (build->layers[source.layer].origin == ORIGIN_DEFAULTS &&
            (name_equal(statement->key, "role") || name_equal(statement->key, "family")));
}

// In a player's file `role = golem` means `brain = golem`.
static bool is_about_brain(const Build *build, const Statement *statement, Source source)
{
    return !is_structural(build, statement, source) &&
           (name_equal(statement->key, "brain") || name_equal(statement->key, "role"));
}

static bool read_structure(Build *build, const Statement *statement, Source source, Error *error)
{
    static const Field parent = {FIELD_OF(Draft, parent), .type = FIELD_NAME};
    static const Field role = {FIELD_OF(Draft, own_role), .type = FIELD_CHOICE,
                               .choices = role_names};
    int index;
    if (!statement->section)
        return FAIL(error, "%s", statement->value);
    if (!declare(build, statement->section, source, &index, error))
        return false;
    build->drafts[index].names_brain |= is_about_brain(build, statement, source);
    if (!statement->key || !is_structural(build, statement, source))
        return true;
    if (name_equal(statement->key, "family"))
        return switch_parse(statement->value, &section_at(build, index)->family, error);
    if (name_equal(statement->key, "role"))
        return field_parse(&role, statement->value, &build->drafts[index], error);
    section_at(build, index)->parent_source = source;
    return field_parse(&parent, statement->value, &build->drafts[index], error);
}

static void structure_pass(Build *build, const Statement *statement, Source source)
{
    Error error;
    if (!read_structure(build, statement, source, &error))
        refuse(build, source, &error);
}

static bool is_declared(const Build *build, int index)
{
    const Draft *draft = &build->drafts[index];
    return draft->own_role != ROLE_NONE || draft->parent[0];
}

static Suggestion nearest_declared(const Build *build, const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < build->config->sections.count; i++)
        if (is_declared(build, i))
            suggestion_offer(&suggestion, config_name(build->config, i));
    return suggestion;
}

static void link_parent(Build *build, int index)
{
    const Draft *draft = &build->drafts[index];
    Section *section = section_at(build, index);
    if (!is_declared(build, index) && !section->parent_source.given) {
        const Suggestion nearest = nearest_declared(build, section->name);
        report_error(build->report, build->config, draft->first_mention,
                     "there is no section [%s]%s A new species needs a line such as extends = pig",
                     section->name, nearest.hint[0] ? nearest.hint : ".");
    }
    if (!draft->parent[0])
        return;
    const int parent = config_find(build->config, draft->parent);
    if (parent != NO_SECTION && is_declared(build, parent))
        section->parent = parent;
    else
        report_error(build->report, build->config, section->parent_source,
                     "there is no section \"%s\" to extend%s", draft->parent,
                     nearest_declared(build, draft->parent).hint);
}

// Finds the section's depth, and its role: the nearest one named on the way up.
static bool climb_tree(Build *build, int index, Error *error)
{
    const uint32_t extensible = FOR_CREATURES | FOR_FIXTURES | FOR_ITEMS | 1 << ROLE_HIT;
    Section *section = section_at(build, index);
    Role role = build->drafts[index].own_role;
    int depth = 0;
    for (int above = section->parent; above != NO_SECTION;
         above = section_at(build, above)->parent) {
        const Role inherited = build->drafts[above].own_role;
        if (above == index)
            return FAIL(error,
                        "%s extends itself, in a circle; one of them must extend something else, "
                        "such as pig",
                        section->name);
        if (++depth > MAX_EXTENDS_DEPTH)
            return FAIL(error, "extends goes deeper than the limit of %d, or in a circle",
                        MAX_EXTENDS_DEPTH);
        if (inherited != ROLE_NONE && !role_in(inherited, extensible))
            return FAIL(error, "%s cannot be extended; name a species, a prop or an item",
                        config_name(build->config, above));
        role = role == ROLE_NONE ? inherited : role;
    }
    if (depth > 0 && role != ROLE_NONE && !role_in(role, extensible))
        return FAIL(error, "%s cannot extend anything; remove the line", section->name);
    section->values.role = role;

    build->drafts[index].depth = depth;
    return true;
}

static void grow_tree(Build *build)
{
    const int count = build->config->sections.count;
    for (int i = 0; i < count; i++)
        if (!is_declared(build, i) && build->drafts[i].names_brain)
            build->drafts[i].own_role = ROLE_CREATURE;
    for (int i = 0; i < count; i++)
        if (!section_at(build, i)->retired)
            link_parent(build, i);
    for (int i = 0; i < count; i++) {
        Error error;
        if (!section_at(build, i)->retired && !climb_tree(build, i, &error))
            refuse(build, section_at(build, i)->parent_source, &error);
    }
}

// Such as 1.000, which much of the world would read as a thousand.
static bool looks_grouped(const char *value)
{
    const size_t whole = strspn(value, "0123456789");
    return whole >= 1 && whole <= 3 && value[0] != '0' &&
           string_starts_with(value + whole, ".000") && !is_digit(value[whole + 4]) &&
           value[whole + 4] != '.';
}

// The game's own files and a recording give a species keys that another brain would read.
static const Field *find_unread(const Build *build, int index, const Statement *statement,
                                Source source)
{
    const Layer *layer = &build->layers[source.layer];
    return layer->origin == ORIGIN_DEFAULTS || layer->supersedes || statement->accepted
               ? tunable_find(config_section(build->config, index)->values.role, statement->key)
               : NULL;
}

static void read_value(Build *build, const Statement *statement, Source source)
{
    const int index = config_find(build->config, statement->section);
    if (index == NO_SECTION || section_at(build, index)->values.role == ROLE_NONE)
        return; // already reported
    Section *section = section_at(build, index);
    const Field *field;
    Error error;
    if (!config_lookup_field(build->config, index, statement->key, &field, &error))
        field = find_unread(build, index, statement, source);
    if (!field) {
        if (!statement->accepted && !build->drafts[index].brain_is_faulty)
            refuse(build, source, &error);
    } else if (!field_parse(field, statement->value, &section->values, &error)) {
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
    if (statement->section && is_about_brain(build, statement, source))
        read_value(build, statement, source);
}

static void value_pass(Build *build, const Statement *statement, Source source)
{
    if (statement->section && !is_structural(build, statement, source) &&
        !is_about_brain(build, statement, source))
        read_value(build, statement, source);
}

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
    const Section *section = section_at(build, index);
    const char *name = section->values.kind.brain;
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < faulty->count; i++)
        if (name_equal(faulty->items[i], name))
            return;
    for (int i = 0; i < build->config->named_brains; i++)
        suggestion_offer(&suggestion, brain_name(build->config->brains.items[i]));
    report_error(build->report, build->config,
                 section->sources[tunable_row(tunable_at(KEY(brain)))],
                 "there is no brain \"%s\"%s It would be brains/%s.brain, beside config.ini", name,
                 suggestion.hint[0] ? suggestion.hint : ".", name);
}

// A species with no brain is a family. One that has been retired keeps the brain that it had.
static void link_brain(Build *build, int index, const Strings *faulty)
{
    Config *config = build->config;
    Section *section = section_at(build, index);
    Kind *kind = &section->values.kind;
    if (section->retired) {
        if (kind->mind)
            brains_keep(&config->brains, kind->mind);
        return;
    }
    const int namer = find_brain_namer(build, index);
    kind->mind =
        namer == NO_SECTION ? NULL : config_find_brain(config, config_kind(config, namer)->brain);
    build->drafts[index].brain_is_faulty = namer != NO_SECTION && !kind->mind;
    if (namer == index && !kind->mind)
        refuse_brain(build, index, faulty);
    if (namer != NO_SECTION && namer != index)
        memcpy(kind->brain, config_kind(config, namer)->brain, NAME_SIZE);

    for (int row = 0; row < tunable_count; row++) {
        if (index != config->creatures && !(kind->mind && kind->mind->reads[row]))
            continue;
        section->reads[row] = true;
        for (int above = section->parent, depth = 0;
             above != NO_SECTION && depth < build->drafts[index].depth;
             above = section_at(build, above)->parent, depth++)
            section_at(build, above)->reads[row] |= section_at(build, above)->family;
    }
}

static void link_brains(Build *build, const Config *previous)
{
    Config *config = build->config;
    Strings faulty = {0};
    each_statement(build, brain_pass);
    for (int i = 0; i < config->sections.count; i++)
        if (config_kind(config, i)->role == ROLE_CREATURE && !section_at(build, i)->retired)
            section_at(build, i)->family |= find_brain_namer(build, i) == NO_SECTION;
    brain_layers_compile(config, build->layers, build->layer_count, previous, build->report,
                         &faulty);
    config->named_brains = config->brains.count;
    for (int i = 0; i < config->sections.count; i++)
        if (config_kind(config, i)->role == ROLE_CREATURE)
            link_brain(build, i, &faulty);
    strings_free(&faulty);
}

static void inherit_all(Build *build)
{
    Config *config = build->config;
    for (int depth = 1; depth <= MAX_EXTENDS_DEPTH; depth++)
        for (int i = 0; i < config->sections.count; i++)
            if (build->drafts[i].depth == depth)
                inherit_from_parent(config, i);
    for (int i = 0; i < config->sections.count && config->creatures != NO_SECTION; i++)
        if (config_kind(config, i)->role == ROLE_CREATURE && !section_at(build, i)->retired)
            inherit_defaults(config, i, build->drafts[i].depth);
}

static int find_named(Build *build, const char *name, Role role)
{
    const int index = config_find(build->config, name);
    if (index == NO_SECTION || section_at(build, index)->values.role != role)
        report_error(build->report, build->config, (Source){0},
                     "the game's own files have no [%s] section; install them again", name);
    return index;
}

static int find_only(Build *build, Role role)
{
    return find_named(build, role_names[role], role);
}

Config *config_build(const Layer *layers, int layer_count, const Config *previous, Report *report)
{
    const int errors_before = report->error_count;
    Config *config = NEW(Config, 1);
    Build build = {config, NEW(Draft, MAX_SECTIONS), report, layers, layer_count};
    config->names = names_clone(previous ? &previous->names : NULL);
    for (int i = 0; i < layer_count; i++)
        ARRAY_PUSH(config->layer_names, string_clone(layers[i].name));
    for (int i = 0; previous && i < previous->sections.count; i++) {
        ARRAY_PUSH(config->sections, previous->sections.items[i]);
        config->sections.items[i].retired = true;
    }

    each_statement(&build, structure_pass);
    grow_tree(&build);
    config->creatures = find_named(&build, "creatures", ROLE_CREATURE);
    link_brains(&build, previous);
    each_statement(&build, value_pass);
    inherit_all(&build);
    config->player = find_only(&build, ROLE_PLAYER);
    config->world = find_only(&build, ROLE_WORLD);
    config->quest = find_only(&build, ROLE_QUEST);
    config->hands = find_only(&build, ROLE_TOOL);
    if (config->world != NO_SECTION)
        config->difficulty =
            find_named(&build, difficulty_names[config_world(config)->difficulty], ROLE_DIFFICULTY);
    config->video = find_only(&build, ROLE_VIDEO);
    config->audio = find_only(&build, ROLE_AUDIO);
    config->keys = find_only(&build, ROLE_KEYS);
    config_review(config, report);

    free(build.drafts);
    if (report->error_count == errors_before) {
        relations_resolve(config);
        return config;
    }
    config_free(config);
    return NULL;
}
