#include "sim/data/reason.h"

#include <math.h>

#define AS_NAME(NAME, name, holds, fails, measure) name,
const char *const rule_names[] = {RULES(AS_NAME) NULL};

#define AS_ROW(NAME, name, holds, fails, measure) {holds, fails, measure},

static const struct {
    const char *holds, *fails, *measure;
} rules[] = {RULES(AS_ROW)};

static void print_amount(float value, const Field *key, Text *text)
{
    text_format(text, "%g%s", floor((double)value * 100 + 0.5) / 100, unit_suffix(key->range.unit));
}

void verdict_print(Verdict verdict, const char *subject, Text *text)
{
    const Reason reason = verdict.reason;
    const char *measure = reason.key ? rules[reason.rule].measure : NULL;
    if (!measure || !subject || measure[0] != '@' || verdict.holds || reason.rule != RULE_IN_RANGE)
        text_format(text, "%s%s",
                    verdict.holds ? rules[reason.rule].holds : rules[reason.rule].fails,
                    measure ? "; " : "");
    if (!measure)
        return;
    const Field *key = tunable_at(reason.key);
    for (; *measure; measure++) {
        if (*measure == '#')
            print_amount(reason.measured, key, text);
        else if (*measure == '@')
            text_add(text, subject ? subject : "they are");
        else
            text_add_bytes(text, measure, 1);
    }
    text_format(text, " and %s%s%s is ", key->name, reason.margin ? " + " : "",
                reason.margin ? tunable_at(reason.margin)->name : "");
    print_amount(reason.threshold, key, text);
}
