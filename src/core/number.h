// Numbers and switches as people type them, whatever the locale. Config files, --set and console
// arguments are all read here, so they accept and refuse the same things.
#pragma once

#include "core/error.h"

typedef enum Unit {
    UNIT_NONE,
    UNIT_METRES,
    UNIT_SECONDS,
    UNIT_DEGREES,
    UNIT_SPEED,
    UNIT_TURN_SPEED,
    UNIT_HP,
    UNIT_HP_RATE,
    UNIT_PERCENT,
} Unit;

// The numbers that something accepts.
typedef struct Range {
    double low, high;
    Unit unit;
    bool whole;
} Range;

// A short string returned by value.
typedef struct Numeral {
    char text[80];
} Numeral;

// What follows a number in that unit, such as " m".
const char *unit_suffix(Unit unit);

// Reads `7.5`, `7,5`, `"7.5 m"`, `750 cm` and the like. Refuses what is ambiguous, such as `1,000`.
bool number_parse(const char *typed, Range range, double *value, Error *error);

// Reads true, on, yes, 1 and their opposites.
bool switch_parse(const char *typed, bool *value, Error *error);

// Strips a typed value, in place, of quotes, typographic characters and trailing punctuation.
char *value_tidy(char *typed);

// The shortest decimal that reads back as the same float.
Numeral number_text(float value);

// Such as "0 to 1000 m".
Numeral range_text(Range range);
