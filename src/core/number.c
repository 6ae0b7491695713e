#include "core/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "core/name.h"
#include "core/plain_text.h"

enum { LONGEST_NUMBER = 128 };

static const struct {
    const char *suffix, *name;
} units[] = {
    [UNIT_NONE] = {"", "a plain number"},       [UNIT_METRES] = {" m", "metres"},
    [UNIT_SECONDS] = {" s", "seconds"},         [UNIT_DEGREES] = {" deg", "degrees"},
    [UNIT_SPEED] = {" m/s", "metres a second"}, [UNIT_TURN_SPEED] = {" deg/s", "degrees a second"},
    [UNIT_HP] = {" hp", "hit points"},          [UNIT_HP_RATE] = {" hp/s", "hit points a second"},
    [UNIT_PERCENT] = {"%", "percent"},
};

static const struct {
    Unit unit;
    double factor;
    const char *spellings[8];
} written_units[] = {
    {UNIT_METRES, 1, {"m", "metre", "metres", "meter", "meters"}},
    {UNIT_METRES, 0.01, {"cm"}},
    {UNIT_METRES, 1000, {"km"}},
    {UNIT_SECONDS, 1, {"s", "sec", "secs", "second", "seconds"}},
    {UNIT_SECONDS, 0.001, {"ms"}},
    {UNIT_SECONDS, 60, {"min", "mins", "minute", "minutes"}},
    {UNIT_SECONDS, 3600, {"h", "hour", "hours"}},
    {UNIT_DEGREES, 1, {"deg", "degree", "degrees", "°", "º"}},
    {UNIT_SPEED, 1, {"m/s", "mps", "m/sec"}},
    {UNIT_SPEED, 1 / 3.6, {"km/h", "kph"}},
    {UNIT_TURN_SPEED, 1, {"deg/s", "degrees/s", "°/s", "deg", "degrees", "°"}},
    {UNIT_HP, 1, {"hp", "hit points", "points"}},
    {UNIT_HP_RATE, 1, {"hp/s"}},
    {UNIT_PERCENT, 1, {"%", "percent", "per cent"}},
};

const char *unit_suffix(Unit unit)
{
    return units[unit].suffix;
}

char *value_tidy(char *typed)
{
    plain_text_rewrite(typed);
    for (;;) {
        typed = string_trim(typed);
        const size_t length = strlen(typed);
        if (length < 2)
            return typed;
        const char last = typed[length - 1];
        const bool quoted = last == typed[0] && strchr("\"'`", last);
        if (!quoted && !strchr(",;.", last))
            return typed;
        typed[length - 1] = '\0';
        typed += quoted;
    }
}

typedef enum Reading { READ_NUMBER, READ_AMBIGUOUS, READ_NONSENSE } Reading;

static size_t digit_run(const char *text)
{
    return strspn(text, "0123456789");
}

// Copies the digits before the decimal mark, without the marks that group them in threes.
static Reading read_whole_part(const char **cursor, char **out)
{
    const char *text = *cursor;
    const size_t first = digit_run(text);
    const char mark = text[first];
    size_t end = first;
    if (first >= 1 && first <= 3 && text[0] != '0' && mark && strchr(",. _'", mark))
        while (text[end] == mark && digit_run(text + end + 1) == 3)
            end += 4;
    const bool has_fraction = (text[end] == '.' || text[end] == ',') && text[end] != mark;
    if (end == first + 4 && !has_fraction) {
        if (mark == ',')
            return READ_AMBIGUOUS;
        if (mark == '.')
            end = first;
    }
    for (size_t i = 0; i < end; i++)
        if (is_digit(text[i]))
            *(*out)++ = text[i];
    *cursor += end;
    return READ_NUMBER;
}

// Leaves the cursor on the unit. The decimal mark never reaches strtod, which obeys the locale.
static Reading read_number(const char **cursor, double *value)
{
    enum { LARGEST_EXPONENT = 9999 };
    char digits[LONGEST_NUMBER + 32];
    char *out = digits;
    const bool negative = **cursor == '-';
    *cursor += negative || **cursor == '+';
    if (read_whole_part(cursor, &out) == READ_AMBIGUOUS)
        return READ_AMBIGUOUS;
    long exponent = 0;
    if (**cursor == '.' || **cursor == ',')
        for ((*cursor)++; is_digit(**cursor); exponent--)
            *out++ = *(*cursor)++;
    if (out == digits)
        return READ_NONSENSE;
    const char *rest = *cursor;
    if (lower_case(rest[0]) == 'e' && is_digit(rest[rest[1] == '-' || rest[1] == '+' ? 2 : 1])) {
        char *end;
        const long power = strtol(rest + 1, &end, 10);
        if (power > LARGEST_EXPONENT || power < -LARGEST_EXPONENT)
            return READ_NONSENSE;
        exponent += power;
        *cursor = end;
    }
    *out = '\0';
    if (exponent != 0)
        snprintf(out, sizeof digits - (size_t)(out - digits), "e%ld", exponent);
    const double size = strtod(digits, NULL);
    *value = negative && size > 0 ? -size : size;
    return READ_NUMBER;
}

// The factor that converts a written unit to `unit`, or 0 if it measures something else.
static double unit_factor(const char *written, Unit unit)
{
    if (written[strspn(written, " \t")] == '\0' || strcmp(written, "f") == 0)
        return 1;
    for (int i = 0; i < COUNT_OF(written_units); i++)
        if (written_units[i].unit == unit && name_index(written_units[i].spellings, written) >= 0)
            return written_units[i].factor;
    return 0;
}

static bool refuse_ambiguous(const char *text, Error *error)
{
    const int whole = (int)strcspn(text, ",");
    const char *fraction = text + whole + 1;
    int kept = 3;
    while (kept > 0 && fraction[kept - 1] == '0')
        kept--;
    return FAIL(error, "\"%s\" is ambiguous: %.*s%s%.*s or %.*s%.3s? Write it without the comma",
                text, whole, text, kept ? "." : "", kept, fraction, whole, text, fraction);
}

bool number_parse(const char *typed, Range range, double *value, Error *error)
{
    char copy[LONGEST_NUMBER];
    const bool fits = string_copy(copy, sizeof copy, typed);
    const char *text = value_tidy(copy);
    const char *rest = text;

    double number = 0;
    const Reading reading = fits ? read_number(&rest, &number) : READ_NONSENSE;
    if (reading == READ_AMBIGUOUS)
        return refuse_ambiguous(text, error);
    if (reading == READ_NONSENSE)
        return FAIL(error, "\"%s\" is not a number; the range is %s", text, range_text(range).text);
    const double factor = unit_factor(rest, range.unit);
    if (factor == 0)
        return FAIL(error, "\"%s\" is not %s%s; the range is %s", text,
                    range.unit == UNIT_NONE ? "" : "a number of ", units[range.unit].name,
                    range_text(range).text);
    number *= factor;
    if (!(number >= range.low && number <= range.high))
        return FAIL(error, "%s is out of range; the range is %s", text, range_text(range).text);
    if (range.whole && number != floor(number))
        return FAIL(error, "%s is not a whole number; the range is %s", text,
                    range_text(range).text);
    *value = number;
    return true;
}

bool switch_parse(const char *typed, bool *value, Error *error)
{
    static const char *const yes[] = {"true", "on",     "yes",     "y", "t",
                                      "1",    "enable", "enabled", NULL};
    static const char *const no[] = {"false", "off",     "no",       "n", "f",
                                     "0",     "disable", "disabled", NULL};
    char copy[LONGEST_NUMBER];
    string_copy(copy, sizeof copy, typed);
    const char *text = value_tidy(copy);
    const bool on = name_index(yes, text) >= 0;
    if (text[0] == '-' || (!on && name_index(no, text) < 0))
        return FAIL(error, "\"%s\" is not a switch; write true or false, or on or off", text);
    *value = on;
    return true;
}

Numeral number_text(float value)
{
    Numeral numeral;
    const double exact = value == 0 ? 0 : (double)value;
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, exact);
        if ((float)strtod(numeral.text, NULL) == value && !strchr(numeral.text, '+'))
            break;
    }
    return numeral;
}

Numeral range_text(Range range)
{
    Numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%.12g to %.12g%s", range.low, range.high,
             unit_suffix(range.unit));
    return numeral;
}
