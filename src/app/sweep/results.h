// What a sweep has found, and the ways to show it.
#pragma once

#include <cjson/cJSON.h>

#include "core/os.h"

// One reported value over the runs of one combination.
typedef struct Spread {
    double mean, min, max;
    int count; // of the runs that had it
} Spread;

typedef struct Outcome {
    cJSON *values; // by key
    int runs, failed;
    Spread *spreads; // by reported value
} Outcome;

typedef struct Results {
    Strings reported;
    Outcome *outcomes; // the last key varies fastest
    int count;
    int first_count; // of the first key's values
} Results;

void results_print_table(const Results *results, Text *text);
void results_print_csv(const Results *results, Text *text);

// An object on each line.
void results_print_json(const Results *results, Text *text);

// A chart for each reported value against the first key, with a line for each combination of the
// others.
void results_print_svg(const Results *results, Text *text);

// A key's value as plain text, to be released with free().
char *results_label(const cJSON *value);
