#include "config/build_state.h"

static bool is_superseded(const Build *build, int layer)
{
    for (int i = layer + 1; i < build->layer_count; i++)
        if (build->layers[i].supersedes)
            return build->layers[layer].origin != ORIGIN_DEFAULTS;
    return false;
}

void build_each_statement(Build *build, Pass *pass)
{
    for (int i = 0; i < build->layer_count; i++) {
        const bool superseded = is_superseded(build, i);
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if (!report_is_full(build->report) &&
                (!superseded || !statement->section ||
                 setting_is_personal(statement->section, statement->key)))
                pass(build, statement,
                     (Source){.layer = i, .line = statement->line, .given = true});
    }
}

void build_refuse(Build *build, Source source, const Error *error)
{
    report_error(build->report, build->config, source, "%s", error->message);
}

bool build_is_structural(const Build *build, const Statement *statement, Source source)
{
    return !statement->key || name_equal(statement->key, "extends") ||
           (build->layers[source.layer].origin == ORIGIN_DEFAULTS &&
            (name_equal(statement->key, "role") || name_equal(statement->key, "family")));
}

bool build_is_about_brain(const Build *build, const Statement *statement, Source source)
{
    return !build_is_structural(build, statement, source) &&
           (name_equal(statement->key, "brain") || name_equal(statement->key, "role"));
}
