#include "config/build.h"

#include <string.h>

#include "config/review.h"

// What is known of a section only while building.
typedef struct Draft {
    Source first_mention;
    char parent[NAME_SIZE];
    Role own_role;
    int depth;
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
                pass(build, statement, (Source){i, statement->line, true, false});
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
    section->family |= role == ROLE_ANIMAL;
    build->drafts[index].depth = depth;
    return true;
}

static void grow_tree(Build *build)
{
    const int count = build->config->sections.count;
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

static void value_pass(Build *build, const Statement *statement, Source source)
{
    if (!statement->section || is_structural(build, statement, source))
        return;
    const int index = config_find(build->config, statement->section);
    if (index == NO_SECTION || section_at(build, index)->values.role == ROLE_NONE)
        return; // already reported
    Section *section = section_at(build, index);
    const Field *field;
    Error error;
    if (!config_lookup_field(build->config, index, statement->key, &field, &error)) {
        refuse(build, source, &error);
    } else if (!field_parse(field, statement->value, &section->values, &error)) {
        report_error(build->report, build->config, source, "%s.%s: %s", section->name, field->name,
                     error.message);
    } else {
        Source *earlier = &section->sources[field - tunables];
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

// A new kind should not fill the island, keep a ruin or be crafted only because its parent does.
static bool is_inherited(const Field *field)
{
    static const size_t own[] = {offsetof(Kind, population), offsetof(Kind, density),
                                 offsetof(Kind, fewest), offsetof(Kind, ruin),
                                 offsetof(Kind, recipe)};
    for (int i = 0; i < COUNT_OF(own); i++)
        if (field->scope & FOR_KINDS && field->offset == own[i])
            return false;
    return true;
}

static void inherit(Section *section, const Section *parent)
{
    for (int i = 0; i < tunable_count; i++) {
        const Field *field = &tunables[i];
        if (section->sources[i].given || !parent->sources[i].given ||
            !tunable_applies(field, section->values.role) ||
            (!parent->family && !is_inherited(field)))
            continue;
        field_copy(field, &section->values, &parent->values);
        section->sources[i] = parent->sources[i];
        section->sources[i].inherited = true;
    }
}

static void inherit_all(Build *build)
{
    for (int depth = 1; depth <= MAX_EXTENDS_DEPTH; depth++)
        for (int i = 0; i < build->config->sections.count; i++)
            if (build->drafts[i].depth == depth)
                inherit(section_at(build, i), section_at(build, section_at(build, i)->parent));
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
    for (int i = 0; i < layer_count; i++)
        ARRAY_PUSH(config->layer_names, string_clone(layers[i].name));
    for (int i = 0; previous && i < previous->sections.count; i++) {
        ARRAY_PUSH(config->sections, previous->sections.items[i]);
        config->sections.items[i].retired = true;
    }

    each_statement(&build, structure_pass);
    grow_tree(&build);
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
    if (report->error_count == errors_before)
        return config;
    config_free(config);
    return NULL;
}
