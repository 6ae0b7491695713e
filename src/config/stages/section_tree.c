#include "config/stages/section_tree.h"

#include <string.h>

#include "config/manifest.h"

static bool declare(Build *build, const char *name, Source source, int *index, Error *error)
{
    Config *config = build->config;
    char stored[NAME_SIZE];
    if (!name_store(stored, name))
        return FAIL(error, "\"%.60s\" cannot name a section; write section.name, such as golem.hp",
                    name);
    *index = config_find(config, name);
    if (*index == NO_SECTION) {
        if (config->sections.count == MAX_SECTIONS)
            return FAIL(error, "there are more sections than the limit of %d", MAX_SECTIONS);
        ARRAY_RESERVE(config->sections, config->sections.count + 1);
        *index = config->sections.count++;
        name_table_add(&config->section_names, name);
    }
    if (!build->drafts[*index].first_mention.given) {
        Section *section = memset(build_section(build, *index), 0, sizeof *section);
        memcpy(section->name, stored, NAME_SIZE);
        section->parent = NO_SECTION;
        section->replaced = build_is_replaced(build, name);
        if (build->layers[source.layer].origin == ORIGIN_MOD)
            section->mod = config_know_mod(config, &build->layers[source.layer].mod);
        build->drafts[*index].first_mention = source;
    }
    return true;
}

static void warn_if_declared_twice(Build *build, const Section *section, Source source)
{
    const char *mod = build->layers[source.layer].mod.name;
    const char *first = build->layers[section->parent_source.layer].mod.name;
    if (section->parent_source.given && mod[0] && first[0] && strcmp(mod, first) != 0)
        report_warning(build->report, build->config, source,
                       "the mod %s has a [%s] too, and the two are mixed; if they are copies of "
                       "one mod, remove one",
                       first, section->name);
}

static bool read_structure(Build *build, const Statement *statement, Source source, Error *error)
{
    static const Field parent = {FIELD_OF(SectionDraft, parent), .type = FIELD_NAME};
    static const Field role = {FIELD_OF(SectionDraft, own_role), .type = FIELD_CHOICE,
                               .choices = role_names};
    int index;
    if (!statement->section)
        return FAIL(error, "%s", statement->value);
    if (!declare(build, statement->section, source, &index, error))
        return false;
    build->drafts[index].names_brain |= build_is_about_brain(build, statement, source);

    if (!statement->key || !build_is_structural(build, statement, source) ||
        statement->topic == TOPIC_REPLACEABLE)
        return true;
    if (statement->topic == TOPIC_FAMILY)
        return switch_parse(statement->value, &build_section(build, index)->family, error);
    if (statement->topic == TOPIC_ROLE)
        return field_parse(&role, statement->value, &build->drafts[index], error);
    warn_if_declared_twice(build, build_section(build, index), source);
    build_section(build, index)->parent_source = source;
    return field_parse(&parent, statement->value, &build->drafts[index], error);
}

static void structure_pass(Build *build, const Statement *statement, Source source)
{
    Error error;
    if (!read_structure(build, statement, source, &error))
        build_refuse(build, source, &error);
}

static bool is_declared(const Build *build, int index)
{
    const SectionDraft *draft = &build->drafts[index];
    return draft->own_role != ROLE_NONE || draft->parent[0];
}

static bool stands_alone(const SectionDraft *draft)
{
    return draft->own_role != ROLE_NONE && !role_in(draft->own_role, FOR_EXTENDED);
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
    const SectionDraft *draft = &build->drafts[index];
    Section *section = build_section(build, index);
    if (!is_declared(build, index) && section->mod && name_equal(section->name, MANIFEST_SECTION)) {
        report_error(build->report, build->config, draft->first_mention,
                     "[mod] belongs in a file called " MANIFEST_FILE);
    } else if (!is_declared(build, index) && !section->parent_source.given) {
        const Suggestion nearest = nearest_declared(build, section->name);
        report_error(build->report, build->config, draft->first_mention,
                     "there is no section [%s]%s A new species needs a line such as extends = pig",
                     section->name, nearest.hint[0] ? nearest.hint : ".");
    }
    if (!draft->parent[0])
        return;
    const int parent = config_find(build->config, draft->parent);
    if (parent == NO_SECTION || !is_declared(build, parent))
        report_error(build->report, build->config, section->parent_source,
                     "there is no section \"%s\" to extend%s", draft->parent,
                     nearest_declared(build, draft->parent).hint);
    else if (stands_alone(draft))
        report_error(build->report, build->config, section->parent_source,
                     "%s cannot extend anything; remove the line", section->name);
    else if (stands_alone(&build->drafts[parent]))
        report_error(build->report, build->config, section->parent_source,
                     "%s cannot be extended; name a species, a prop or an item",
                     config_name(build->config, parent));
    else
        section->parent = parent;
}

// Finds the section's depth, and its role: the nearest one named on the way up.
static bool climb_tree(Build *build, int index, Error *error)
{
    Section *section = build_section(build, index);
    Role role = build->drafts[index].own_role;
    int depth = 0;
    for (int above = section->parent; above != NO_SECTION;
         above = build_section(build, above)->parent) {
        if (above == index)
            return FAIL(error,
                        "%s extends itself, in a circle; one of them must extend something else, "
                        "such as pig",
                        section->name);
        if (++depth > MAX_EXTENDS_DEPTH)
            return FAIL(error, "extends goes deeper than the limit of %d, or in a circle",
                        MAX_EXTENDS_DEPTH);
        role = role == ROLE_NONE ? build->drafts[above].own_role : role;
    }
    section->values.role = role;
    build->drafts[index].depth = depth;
    return true;
}

void section_tree_grow(Build *build)
{
    build_each_statement(build, structure_pass);
    const int count = build->config->sections.count;
    for (int i = 0; i < count; i++)
        if (!is_declared(build, i) && build->drafts[i].names_brain)
            build->drafts[i].own_role = ROLE_CREATURE;
    for (int i = 0; i < count; i++)
        if (!build_section(build, i)->retired)
            link_parent(build, i);
    for (int i = 0; i < count; i++) {
        Error error;
        if (!build_section(build, i)->retired && !climb_tree(build, i, &error))
            build_refuse(build, build_section(build, i)->parent_source, &error);
    }
}
