#include "sim/data/reason.h"

#include <math.h>
#include <string.h>

#define AS_NAME(NAME, name, holds, fails, measure) name,
const char *const rule_names[] = {RULES(AS_NAME) NULL};

#define AS_ROW(NAME, name, holds, fails, measure) {holds, fails, measure},

static const struct {
    const char *holds, *fails, *measure;
} rules[] = {RULES(AS_ROW)};

Reason reason_of(Verdict verdict)
{
    static const struct {
        RuleId rule;
        KeyId key, margin;
    } margins[] = {{RULE_TOO_FAR, KEY(senses.aggro_range), KEY(pursuit.give_up_margin)},
                   {RULE_LEFT_BATTLE, KEY(relations.battle_range), KEY(pursuit.give_up_margin)},
                   {RULE_LEASH, KEY(senses.aggro_range), KEY(pursuit.leash_margin)},
                   {RULE_TARGET_IN_LEASH, KEY(senses.aggro_range), KEY(pursuit.leash_margin)},
                   {RULE_LEFT_REACH, KEY(weapon.attack_range), KEY(weapon.attack_margin)}};
    Reason reason = {.measured = verdict.measured,
                     .threshold = verdict.threshold,
                     .about = verdict.about,
                     .key = verdict.key,
                     .rule = verdict.rule};
    for (int i = 0; i < COUNT_OF(margins); i++)
        if (margins[i].rule == verdict.rule && margins[i].key == verdict.key)
            reason.margin = margins[i].margin;
    return reason;
}

bool reason_has_numbers(const Reason *reason)
{
    return rules[reason->rule].measure && (reason->key || reason->comparison);
}

const char *key_name(const Config *config, KeyId key)
{
    return key >= FIRST_PARAM ? config_state_name(config, key - FIRST_PARAM)
                              : tunable_at(key)->name;
}

static Unit unit_of(const Reason *reason)
{
    static const Unit units[RULE_COUNT] = {[RULE_HP] = UNIT_HP,
                                           [RULE_TARGET_HP] = UNIT_HP,
                                           [RULE_TIME] = UNIT_SECONDS,
                                           [RULE_TIME_UP] = UNIT_SECONDS,
                                           [RULE_TARGET_DISTANCE] = UNIT_METRES,
                                           [RULE_HOME_DISTANCE] = UNIT_METRES,
                                           [RULE_OWNER_DISTANCE] = UNIT_METRES};
    if (reason->is_share)
        return UNIT_PERCENT;
    return reason->comparison || reason->key >= FIRST_PARAM ? units[reason->rule]
                                                            : tunable_at(reason->key)->range.unit;
}

static void print_amount(float value, const Reason *reason, Text *text)
{
    text_format(text, "%g%s", floor((double)value * 100 + 0.5) / 100, unit_suffix(unit_of(reason)));
}

static void print_phrase(const char *phrase, const Reason *reason, const char *subject, Text *text)
{
    for (; *phrase; phrase++) {
        if (*phrase == '#')
            print_amount(reason->measured, reason, text);
        else if (*phrase == '&')
            text_add(text, subject ? subject : "someone");
        else if (*phrase != '@')
            text_add_bytes(text, phrase, 1);
        else if (subject)
            text_format(text, "%s %s", subject, strcmp(subject, "you") == 0 ? "are" : "is");
        else
            text_add(text, "they are");
    }
}

static void print_comparison(const Config *config, const Reason *reason, bool is_so, Text *text)
{
    static const char *const words[][2] = {[COMPARE_NOTHING] = {"against", "against"},
                                           [COMPARE_UNDER] = {"not under", "under"},
                                           [COMPARE_AT_MOST] = {"over", "not over"},
                                           [COMPARE_OVER] = {"not over", "over"},
                                           [COMPARE_AT_LEAST] = {"under", "not under"}};
    text_format(text, ", which is %s ", words[reason->comparison][is_so]);
    if (reason->key)
        text_format(text, "%s, ", key_name(config, reason->key));
}

void reason_print(const Config *config, const Reason *reason, bool holds, const char *subject,
                  Text *text)
{
    const bool is_so = holds != reason->negated;
    const char *finding = is_so ? rules[reason->rule].holds : rules[reason->rule].fails;
    const bool has_numbers = reason_has_numbers(reason);
    const bool goes_without_saying =
        has_numbers && subject && !is_so && reason->rule == RULE_IN_RANGE;
    if (finding && !goes_without_saying) {
        print_phrase(finding, reason, subject, text);
        text_add(text, has_numbers ? "; " : "");
    }
    if (!has_numbers)
        return;

    print_phrase(rules[reason->rule].measure, reason, subject, text);
    if (!finding)
        print_comparison(config, reason, is_so, text);
    else if (!reason->key)
        text_add(text, " and the limit is ");
    else
        text_format(text, " and %s%s%s is ", key_name(config, reason->key),
                    reason->margin ? " + " : "",
                    reason->margin ? key_name(config, reason->margin) : "");
    print_amount(reason->threshold, reason, text);
}
