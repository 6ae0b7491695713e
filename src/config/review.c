#include "config/review.h"

typedef struct Review {
    const Config *config;
    const Section *section;
    Report *report;
} Review;

#define ROW(member) tunable_at(offsetof(Kind, member))

static Source source_of(const Section *section, const Field *field)
{
    return section->sources[field - tunables];
}

// A value that comes from a parent is reported there, once.
static bool shares_with_parent(const Review *review, const Field *field)
{
    return source_of(review->section, field).inherited;
}

static void require_named(const Review *review, const Field *field, const char *name,
                          uint32_t roles, const char *what)
{
    const Source source = source_of(review->section, field);
    Error error;
    int named;
    if (!source.given || shares_with_parent(review, field) || name_equal(name, "none"))
        return;
    if (!config_lookup(review->config, name, roles, what, &named, &error))
        report_error(review->report, review->config, source, "%s", error.message);
    else if (!config_is_concrete(review->config, named, roles) && named != review->config->hands)
        report_error(review->report, review->config, source,
                     "%s is a family or has been removed; name one %s", name, what);
}

static void require_all(const Review *review, const Field *field, uint32_t roles, const char *what)
{
    const NameList *list = field_in(field, &review->section->values);
    for (int i = 0; i < list->count; i++)
        require_named(review, field, list->entries[i].name, roles, what);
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
    if (!a.given || !b.given || value_of(review, lesser) <= value_of(review, greater) + margin ||
        (shares_with_parent(review, lesser) && shares_with_parent(review, greater)))
        return;
    report_warning(review->report, review->config, a.layer >= b.layer ? a : b,
                   "%s.%s (%s) is more than its %s (%s), so %s", review->section->name,
                   lesser->name, number_text(value_of(review, lesser)).text, greater->name,
                   number_text(value_of(review, greater)).text, consequence);
}

static void review_kind(const Review *review, const Kind *kind)
{
    require_all(review, ROW(drops), FOR_CARRIED, "item");
    require_all(review, ROW(recipe), FOR_CARRIED, "item");
    require_all(review, ROW(guards), FOR_CREATURES, "species");
    require_named(review, ROW(station), kind->station, FOR_BUILDINGS, "building");
    require_named(review, ROW(cooks_to), kind->cooks_to, FOR_ITEMS, "item");
    require_named(review, ROW(fills_to), kind->fills_to, FOR_ITEMS, "item");
    require_named(review, ROW(leaves), kind->leaves, FOR_ITEMS, "item");
    require_named(review, ROW(ammo), kind->ammo, FOR_ITEMS, "item");
    require_named(review, ROW(starting_tool), kind->starting_tool, FOR_TOOLS, "tool");
    expect_at_most(review, ROW(walk_speed), ROW(run_speed), 0, "hurrying slows it down");
    expect_at_most(review, ROW(attack_range), ROW(aggro_range), 0,
                   "it can strike further than it notices");
    expect_at_most(review, ROW(windup_time), ROW(attack_cooldown), 0, "the wind-up is cut short");
    expect_at_most(review, ROW(home_tolerance), ROW(leash_margin), kind->aggro_range,
                   "it never walks home");
}

static void review_quest(const Review *review, const QuestSettings *quest)
{
    require_named(review, tunable_find(ROLE_QUEST, "pillar"), quest->pillar, FOR_PROPS, "prop");
    require_named(review, tunable_find(ROLE_QUEST, "horde"), quest->horde, FOR_CREATURES,
                  "species");
    require_all(review, tunable_find(ROLE_QUEST, "offering"), FOR_CARRIED, "item");
}

void config_review(const Config *config, Report *report)
{
    ARRAY_EACH (const Section, section, config->sections) {
        const Review review = {config, section, report};
        if (section->retired)
            continue;
        if (role_in(section->values.role, FOR_KINDS))
            review_kind(&review, &section->values.kind);
        else if (section->values.role == ROLE_QUEST)
            review_quest(&review, &section->values.quest);
        else if (section->values.role == ROLE_HIT)
            require_named(&review, tunable_find(ROLE_HIT, "tool"), section->values.hit.tool,
                          FOR_TOOLS, "tool");
    }
}
