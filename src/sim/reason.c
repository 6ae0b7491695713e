#include "sim/reason.h"

#include <math.h>

#define AS_NAME(NAME, name, holds, fails, measure) name,
const char *const rule_names[] = {RULES(AS_NAME) NULL};

#define AS_ROW(NAME, name, holds, fails, measure) {holds, fails, measure},

static const struct {
    const char *holds, *fails, *measure;
} rules[] = {RULES(AS_ROW)};

static void print_amount(float value, const Field *key, Text *text)
{
    text_format(text, " %g%s", floor((double)value * 100 + 0.5) / 100,
                unit_suffix(key->range.unit));
}

void verdict_print(Verdict verdict, Text *text)
{
    const Reason reason = verdict.reason;
    text_add(text, verdict.holds ? rules[reason.rule].holds : rules[reason.rule].fails);
    if (!reason.key || !rules[reason.rule].measure)
        return;
    const Field *key = tunable_at(reason.key);
    text_format(text, ": %s", rules[reason.rule].measure);
    print_amount(reason.measured, key, text);
    text_format(text, ", %s", key->name);
    if (reason.margin)
        text_format(text, " + %s", tunable_at(reason.margin)->name);
    print_amount(reason.threshold, key, text);
}
