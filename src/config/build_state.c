#include "config/build_state.h"

static bool is_superseded(const Build *build, int layer)
{
    for (int i = layer + 1; i < build->layer_count; i++)
        if (build->layers[i].supersedes)
            return build->layers[layer].origin != ORIGIN_DEFAULTS;
    return false;
}

bool build_is_replaced(const Build *build, const char *section)
{
    for (int i = 0; i < build->replaced.count; i++)
        if (name_equal(build->replaced.items[i], section))
            return true;
    return false;
}

static bool is_left_out(const Build *build, int layer, const Statement *statement)
{
    return build->layers[layer].origin == ORIGIN_DEFAULTS && statement->key &&
           build_is_replaced(build, statement->section);
}

static bool is_declared_afresh(const Build *build, const char *section)
{
    for (int i = 0; i < build->layer_count; i++) {
        if (build->layers[i].origin == ORIGIN_DEFAULTS || is_superseded(build, i))
            continue;
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if ((statement->topic == TOPIC_EXTENDS || statement->topic == TOPIC_ROLE) &&
                name_equal(statement->section, section))
                return true;
    }
    return false;
}

void build_find_replaced(Build *build)
{
    for (int i = 0; i < build->layer_count; i++)
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if (build->layers[i].origin == ORIGIN_DEFAULTS &&
                statement->topic == TOPIC_REPLACEABLE &&
                is_declared_afresh(build, statement->section))
                ARRAY_PUSH(build->replaced, string_clone(statement->section));
}

void build_each_statement(Build *build, Pass *pass)
{
    for (int i = 0; i < build->layer_count; i++) {
        const bool superseded = is_superseded(build, i);
        ARRAY_EACH (const Statement, statement, build->layers[i].statements)
            if (!report_is_full(build->report) && !is_left_out(build, i, statement) &&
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
    return !statement->key || statement->topic == TOPIC_EXTENDS ||
           (build->layers[source.layer].origin == ORIGIN_DEFAULTS &&
            (statement->topic == TOPIC_ROLE || statement->topic == TOPIC_FAMILY ||
             statement->topic == TOPIC_REPLACEABLE));
}

bool build_is_about_brain(const Build *build, const Statement *statement, Source source)
{
    return (statement->topic == TOPIC_BRAIN || statement->topic == TOPIC_ROLE) &&
           !build_is_structural(build, statement, source);
}
