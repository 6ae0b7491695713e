#include "config/stages/build_state.h"

static bool is_superseded(const Build *build, int layer)
{
    for (int i = layer + 1; i < build->layer_count; i++)
        if (build->layers[i].supersedes)
            return build->layers[layer].origin != ORIGIN_DEFAULTS;
    return false;
}

bool build_is_replaced(const Build *build, const char *section)
{
    return strings_have_name(&build->replaced, section);
}

static bool is_left_out(const Build *build, int layer, const Statement *statement)
{
    switch (build->layers[layer].origin) {
    case ORIGIN_DEFAULTS:
        return statement->key && build_is_replaced(build, statement->section);
    case ORIGIN_MOD:
        return statement->section && setting_is_personal(statement->section, statement->key);
    case ORIGIN_MOD_OFF:
        return true;
    case ORIGIN_USER_FILE:
        return statement->section && strings_have_name(&build->switched_off, statement->section);
    default:
        return false;
    }
}

static bool has_topic(const Layer *layer, const char *section, Topic topic)
{
    ARRAY_EACH (const Statement, statement, layer->statements)
        if (statement->topic == topic && name_equal(statement->section, section))
            return true;
    return false;
}

// A mod that calls it replaceable too has copied the game's own, and does not mean another.
static bool is_declared_afresh(const Build *build, const char *section)
{
    for (int i = 0; i < build->layer_count; i++) {
        const Layer *layer = &build->layers[i];
        if (layer->origin != ORIGIN_DEFAULTS &&
            (has_topic(layer, section, TOPIC_EXTENDS) || has_topic(layer, section, TOPIC_ROLE)) &&
            !has_topic(layer, section, TOPIC_REPLACEABLE) && !is_superseded(build, i))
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

static bool repeats_role(const Build *build, const Statement *statement)
{
    const int index = config_find(build->config, statement->section);
    return index != NO_SECTION && build->drafts[index].own_role != ROLE_NONE &&
           name_equal(role_names[build->drafts[index].own_role], statement->value);
}

bool build_is_structural(const Build *build, const Statement *statement, Source source)
{
    const Layer *layer = &build->layers[source.layer];
    const bool is_own = layer->origin == ORIGIN_DEFAULTS;
    const bool is_mods = layer->origin == ORIGIN_MOD;
    switch (statement->topic) {
    case TOPIC_EXTENDS:
        return true;
    case TOPIC_FAMILY:
        return is_own || is_mods || layer->supersedes;
    case TOPIC_REPLACEABLE:
        return is_own || is_mods;
    case TOPIC_ROLE:
        return is_own || (is_mods && repeats_role(build, statement));
    default:
        return !statement->key;
    }
}

bool build_is_about_brain(const Build *build, const Statement *statement, Source source)
{
    return (statement->topic == TOPIC_BRAIN || statement->topic == TOPIC_ROLE) &&
           !build_is_structural(build, statement, source);
}
