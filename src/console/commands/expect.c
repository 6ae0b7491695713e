// Checks, which make a script a test.
#include <string.h>

#include "console/commands/commands.h"
#include "console/value.h"

// Each of the three outcomes of a comparison is a bit.
enum { LESS = 1, EQUAL = 2, GREATER = 4 };

static const struct {
    const char *text;
    unsigned outcomes;
} operators[] = {{"==", EQUAL},        {"=", EQUAL},   {"!=", LESS | GREATER}, {"<", LESS},
                 {"<=", LESS | EQUAL}, {">", GREATER}, {">=", GREATER | EQUAL}};

// Numbers are compared as the floats that the simulation keeps, so 0.1 equals 0.1.
static bool compare(Call *call, Value value, char *literal, unsigned wanted, unsigned *outcome)
{
    static const char *const nothing[] = {"null", "none", "nobody", NULL};
    const bool asks_order = wanted != EQUAL && wanted != (LESS | GREATER);
    const bool names_nothing = name_index(nothing, literal) >= 0;
    Error error;
    if (cJSON_IsNull(value.json) && asks_order) {
        *outcome = 0; // null is neither more nor less than anything
        return true;
    }
    if (cJSON_IsNull(value.json) || (cJSON_IsNumber(value.json) && names_nothing && !asks_order)) {
        *outcome = cJSON_IsNull(value.json) && names_nothing ? EQUAL : LESS;
        return true;
    }
    if (cJSON_IsNumber(value.json)) {
        double number;
        if (!number_parse(literal, (Range){.low = -1e12, .high = 1e12, .unit = value.unit}, &number,
                          &error))
            return REFUSE(call, "%s", error.message);
        const float actual = (float)value.json->valuedouble;
        *outcome = actual == (float)number ? EQUAL : actual < (float)number ? LESS : GREATER;
        return true;
    }
    if (asks_order)
        return REFUSE(call, "only numbers have an order; use == or !=");
    bool on = false;
    if (cJSON_IsBool(value.json) && !switch_parse(literal, &on, &error))
        return REFUSE(call, "%s", error.message);
    if (!value_check_single(call, &value))
        return false;
    const char *word = value_tidy(literal);
    word += value.field && value.field->type == FIELD_COLOUR && word[0] == '#';
    const bool same = cJSON_IsBool(value.json) ? on == (bool)cJSON_IsTrue(value.json)
                                               : name_equal(value.json->valuestring, word);
    *outcome = same ? EQUAL : LESS;
    return true;
}

static bool check(Call *call, const char *name, const char *operator_text, char *literal)
{
    unsigned wanted = 0;
    for (int i = 0; i < COUNT_OF(operators); i++)
        wanted |= strcmp(operators[i].text, operator_text) == 0 ? operators[i].outcomes : 0;
    if (!wanted)
        return call_misused(call, "OP is one of == != < <= > >=");
    Value value = {0};
    unsigned outcome = 0;
    const bool compared =
        value_read(call, name, &value) && compare(call, value, literal, wanted, &outcome);
    if (compared && !(outcome & wanted)) {
        char *actual = cJSON_PrintUnformatted(value.json);
        text_format(&call->error, "expected %s %s %s, but it is %s", name, operator_text, literal,
                    actual);
        free(actual);
    }
    cJSON_AddItemToObject(call->json, "value", value.json);
    return outcome & wanted;
}

static bool run_value(Call *call)
{
    const char *name;
    Value value;
    if (!call_word(call, "VALUE", &name) || !call_done(call) || !value_read(call, name, &value))
        return false;
    char *shown = cJSON_PrintUnformatted(value.json);
    call_say(call, "%s", shown);
    free(shown);
    cJSON_AddItemToObject(call->json, "value", value.json);
    return true;
}

static bool run_expect(Call *call)
{
    const char *name;
    const char *operator_text;
    Text literal = {0};
    const bool holds = call_word(call, "VALUE", &name) && call_word(call, "OP", &operator_text) &&
                       call_rest(call, "LITERAL", &literal) &&
                       check(call, name, operator_text, literal.bytes);
    text_free(&literal);
    return holds;
}

const Command expect_commands[] = {
    {"expect", "VALUE OP LITERAL",
     "Fail unless it holds; VALUE is WHO.field, count.KIND, distance.WHO.WHO or a key", run_expect,
     COMPLETES_KEYS, POWER_WORLD, RUNS_ON_GUEST},
    {"value", "VALUE", "Show what `expect` would compare, and a sweep would report", run_value,
     COMPLETES_KEYS, POWER_WORLD, RUNS_ON_GUEST},
    {0},
};
