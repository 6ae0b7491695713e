#include "console/citation.h"

#include <string.h>

#include "console/json.h"
#include "sim/query/minds.h"

// Takes the text, and leaves it empty.
static void add_text(cJSON *object, const char *name, Text *text)
{
    cJSON_AddStringToObject(object, name, text_string(text));
    text_free(text);
}

// Its field is null if a change of brain has taken the key away since.
static Attribute attribute_cited(const Config *config, const Citation *citation, KeyId key,
                                 bool is_own)
{
    const Kind *kind = config_kind(config, citation->kind);
    const Field *field = key && role_in(kind->role, FOR_MOVERS) ? kind_field(kind, key) : NULL;
    return (Attribute){.values = kind, .key = {citation->kind, field}, .is_own = is_own};
}

// False if no line of a brain asked.
static bool print_line(const Config *config, const Reason *reason, Text *text)
{
    if (reason->place.line == 0)
        return false;
    const char *name = config_state_name(config, reason->brain);
    const Brain *brain = NULL; // which only a retired species may still have
    for (int i = 0; !brain && i < config->brains.count; i++)
        if (name_equal(brain_name(config->brains.items[i]), name))
            brain = config->brains.items[i];
    if (brain)
        brain_print_line(brain, reason->place, text);
    else
        text_format(text, "%s.brain:%d", name, reason->place.line);
    return true;
}

static void add_key(const Config *config, const Citation *citation, Attribute attribute,
                    const char *key_name, const char *source_name, cJSON *object)
{
    Text text = {0};
    attribute_print_key(config, citation->id, attribute, &text);
    add_text(object, key_name, &text);
    attribute_print_source(config, attribute, &text);
    add_text(object, source_name, &text);
}

void citation_json(const Config *config, Citation citation, cJSON *object)
{
    const Reason *reason = &citation.reason;
    const Attribute key = attribute_cited(config, &citation, reason->key, reason->is_own);
    const Attribute margin =
        attribute_cited(config, &citation, reason->margin, reason->is_own_margin);
    Text text = {0};
    cJSON_AddStringToObject(object, "rule", rule_names[reason->rule]);
    reason_print(config, reason, citation.holds, citation.subject, &text);
    add_text(object, "reason", &text);
    if (reason->about)
        cJSON_AddNumberToObject(object, "about", reason->about);
    if (print_line(config, reason, &text))
        add_text(object, "line", &text);
    if (reason_has_numbers(reason)) {
        cJSON_AddItemToObject(object, "measured", json_float(reason->measured));
        cJSON_AddItemToObject(object, "threshold", json_float(reason->threshold));
    }
    if (key.key.field)
        add_key(config, &citation, key, "key", "source", object);
    else if (reason->comparison && print_line(config, reason, &text))
        add_text(object, "source", &text);
    if (margin.key.field)
        add_key(config, &citation, margin, "margin_key", "margin_source", object);
}

// Adds a key's place to a list of them, unless it is the same.
static void print_place(const Config *config, Attribute attribute, Text *places)
{
    Text source = {0};
    attribute_print_source(config, attribute, &source);
    const char *place =
        attribute.is_own ? "its own" : config_short_source(config, text_string(&source));
    if (strcmp(text_string(places), place) != 0) {
        text_separate(places, ", ");
        text_add(places, place);
    }
    text_free(&source);
}

// The threshold is not what the key says if that has changed since, or if the dark has scaled it.
static void print_difference(const Reason *reason, const Kind *values, float configured, Text *text)
{
    const bool dims = values->senses.night_sight != 1 && (reason->key == KEY(senses.aggro_range) ||
                                                          reason->key == KEY(senses.alarm_range));
    static const char *const causes[RULE_COUNT] = {[RULE_FOG] = " before the fog",
                                                   [RULE_WARY] = " before what it remembers",
                                                   [RULE_BOLD] = " before what it remembers",
                                                   [RULE_WORN_OUT] = " for one that is awake",
                                                   [RULE_RESTED] =
                                                       " for one that has had no treat"};
    const char *cause = causes[reason->rule] ? causes[reason->rule]
                        : dims               ? " before night_sight"
                                             : "";
    if (fabsf(configured - reason->threshold) > 0.005f)
        text_format(text, ", which now says %s%s", number_text(configured).text, cause);
}

void citation_print(const Config *config, Citation citation, const Kind *values, Text *text)
{
    const Reason *reason = &citation.reason;
    const Attribute key = attribute_cited(config, &citation, reason->key, reason->is_own);
    const Attribute margin =
        attribute_cited(config, &citation, reason->margin, reason->is_own_margin);
    Text places = {0};
    reason_print(config, reason, citation.holds, citation.subject, text);
    if (!key.key.field) {
        if (print_line(config, reason, &places))
            text_format(text, " (%s)", config_short_source(config, places.bytes));
        text_free(&places);
        return;
    }
    print_place(config, key, &places);
    if (margin.key.field)
        print_place(config, margin, &places);
    text_add(text, " (");
    if (!reason_has_numbers(reason)) {
        text_format(text, "%s = ", key.key.field->name);
        field_print(key.key.field, values, text);
        text_add(text, ", ");
    }
    text_add(text, places.bytes);
    if (reason_has_numbers(reason))
        print_difference(
            reason, values,
            (float)(field_number(key.key.field, values, 0) +
                    (margin.key.field ? field_number(margin.key.field, values, 0) : 0)),
            text);
    text_add(text, ")");
    text_free(&places);
}
