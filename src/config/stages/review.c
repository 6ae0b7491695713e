#include "config/stages/review.h"

#include <string.h>

#include "config/place_parser.h"
#include "config/relations.h"

typedef struct Review {
    const Config *config;
    int index;
    const Section *section;
    Report *report;
} Review;

#define ROW(member) tunable_at(KEY(member))

static Source source_of(const Section *section, const Field *field)
{
    return section->sources[tunable_row(field)];
}

static bool has(const Review *review, const Field *field)
{
    return config_field(review->config, review->index, tunable_row(field));
}

// A value that comes from a parent is reported there, once.
static bool shares_with_parent(const Review *review, const Field *field)
{
    return source_of(review->section, field).inherited;
}

// The game's own files still name it, though a player may have made it something else.
static bool is_replaced(const Config *config, const char *name)
{
    const int section = config_find(config, name);
    return section != NO_SECTION && config_section(config, section)->replaced;
}

// What to call one of those roles.
static const char *noun_for(uint32_t roles)
{
    if (roles == FOR_CREATURES)
        return "species";
    if (roles == FOR_ITEMS || roles == FOR_CARRIED)
        return "item";
    if (roles == (FOR_TOOLS | FOR_MOVES))
        return "tool";
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (roles == 1U << role)
            return role_names[role];
    return "kind";
}

static void require_named(const Review *review, const Field *field, const char *name)
{
    const Source source = source_of(review->section, field);
    const char *what = noun_for(field->refers_to);
    Error error;
    int named;
    if (name_equal(name, "none") || is_replaced(review->config, name))
        return;
    if (!config_lookup(review->config, name, field->refers_to, what, &named, &error))
        report_error(review->report, review->config, source, "%s", error.message);
    else if (!config_is_concrete(review->config, named, field->refers_to) &&
             named != review->config->hands)
        report_error(review->report, review->config, source,
                     "%s is a family or has been removed; name one %s", name, what);
}

static void require_references(const Review *review)
{
    for (const Field *field = tunables; field < tunables + tunable_count; field++) {
        if (!field->refers_to || !source_of(review->section, field).given ||
            shares_with_parent(review, field))
            continue;
        const void *value = field_in(field, &review->section->values);
        const NameList *list = field->type == FIELD_LIST ? value : NULL;
        for (int i = 0; i < (list ? list->count : 1); i++)
            require_named(review, field, list ? list->entries[i].name : value);
    }
}

static float value_of(const Review *review, const Field *field)
{
    return *(const float *)field_in(field, &review->section->values);
}

// Warns, at whichever was set later, if `lesser` is more than `greater` plus a margin.
static void expect_at_most(const Review *review, const Field *lesser, const Field *greater,
                           float margin, const char *consequence)
{
    const Source a = source_of(review->section, lesser);
    const Source b = source_of(review->section, greater);
    if (!has(review, lesser) || !has(review, greater) || !a.given || !b.given || a.in_brain ||
        b.in_brain || value_of(review, lesser) <= value_of(review, greater) + margin ||
        (shares_with_parent(review, lesser) && shares_with_parent(review, greater)))
        return;
    report_warning(review->report, review->config, a.layer >= b.layer ? a : b,
                   "%s.%s (%s) is more than its %s (%s), so %s", review->section->name,
                   lesser->name, number_text(value_of(review, lesser)).text, greater->name,
                   number_text(value_of(review, greater)).text, consequence);
}

static void require_movers(const Review *review, const Field *field)
{
    const Source source = source_of(review->section, field);
    char names[NAMES_SIZE];
    char *cursor = memcpy(names, field_in(field, &review->section->values), sizeof names);
    for (const char *name;
         source.given && !source.inherited && (name = string_next_piece(&cursor, ','));) {
        Error error;
        if (!name_equal(name, "none") && !name_equal(name, OWN_KIND) &&
            !name_equal(name, ALL_KINDS) &&
            relations_find_kind(review->config, name) == NO_SECTION &&
            !config_lookup(review->config, name, FOR_MOVERS, "species", &(int){0}, &error))
            report_error(review->report, review->config, source, "%s.%s: %s%s",
                         review->section->name, field->name, error.message,
                         strchr(name, '_') ? " (a list has commas between its names)" : "");
    }
}

static void require_states(const Review *review, const Kind *kind)
{
    const Field *field = ROW(pastimes.actions);
    if (!kind->mind || !has(review, field) || shares_with_parent(review, field))
        return;
    for (int i = 0; i < kind->pastimes.actions.count; i++) {
        Suggestion suggestion = {.typed = kind->pastimes.actions.entries[i].name};
        bool known = false;
        for (int node = DEAD_NODE + 1; node < kind->mind->node_count; node++) {
            const char *name = config_state_name(review->config, kind->mind->nodes[node].name);
            known |= name_equal(name, suggestion.typed);
            suggestion_offer(&suggestion, name);
        }
        if (!known)
            report_error(review->report, review->config, source_of(review->section, field),
                         "%s.actions: its brain, %s, has no state \"%s\"%s", review->section->name,
                         kind->brain, suggestion.typed, suggestion.hint);
    }
}

static void require_dials(const Review *review, const Kind *kind)
{
    const Field *dials = ROW(duties.dials);
    for (int i = 0; i < kind->duties.dials.count && !shares_with_parent(review, dials); i++) {
        const Field *field;
        Error error;
        if (!config_lookup_field(review->config, review->index, kind->duties.dials.entries[i].name,
                                 &field, &error) ||
            !(is_dial(field) ||
              FAIL(&error, "%s is not a number that one creature can have", field->name)))
            report_error(review->report, review->config, source_of(review->section, dials),
                         "%s.dials: %s", review->section->name, error.message);
    }
}

static void require_rune(const Review *review, const Kind *kind)
{
    const Field *field = ROW(item.rune);
    if (has(review, field) && !shares_with_parent(review, field) && kind->item.rune[0] &&
        !name_equal(kind->item.rune, "none") && !config_find_brain(review->config, kind->item.rune))
        report_warning(
            review->report, review->config, source_of(review->section, field),
            "%s.rune: there is no brain \"%s\" that is free of errors, so it does nothing",
            review->section->name, kind->item.rune);
}

static void review_creature(const Review *review, const Kind *kind)
{
    const Field *helps = ROW(relations.helps);
    require_movers(review, ROW(relations.attacks));
    require_movers(review, ROW(relations.hunts));
    require_movers(review, ROW(relations.fears));
    require_movers(review, helps);
    require_states(review, kind);
    require_dials(review, kind);
    if (kind->relations.herd_range == 0 && !review->section->family &&
        !shares_with_parent(review, helps) && !name_equal(kind->relations.helps, "none"))
        report_warning(review->report, review->config, source_of(review->section, helps),
                       "%s.herd_range is 0, so it is never near enough to help anyone",
                       review->section->name);
}

static void review_kind(const Review *review, const Kind *kind)
{
    if (kind->role == ROLE_CREATURE)
        review_creature(review, kind);
    require_rune(review, kind);
    expect_at_most(review, ROW(gait.walk_speed), ROW(gait.run_speed), 0, "hurrying slows it down");
    expect_at_most(review, ROW(weapon.attack_range), ROW(senses.aggro_range), 0,
                   "it can strike further than it notices");
    expect_at_most(review, ROW(weapon.windup_time), ROW(weapon.attack_cooldown), 0,
                   "the wind-up is cut short");
    expect_at_most(review, ROW(pursuit.home_tolerance), ROW(pursuit.leash_margin),
                   kind->senses.aggro_range, "it never walks home");
}

void config_review(const Config *config, Report *report)
{
    ARRAY_EACH (const Section, section, config->sections) {
        const Review review = {config, (int)(section - config->sections.items), section, report};
        if (section->retired)
            continue;
        require_references(&review);
        place_review_layout(config, review.index, report);
        if (role_in(section->values.role, FOR_KINDS))
            review_kind(&review, &section->values.kind);
    }
}
