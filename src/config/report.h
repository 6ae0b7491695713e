// What was wrong with, or odd about, a set of config layers.
#pragma once

#include "config/config.h"

typedef struct Finding {
    Source source;
    uint64_t layer_hash; // of its name, since files come and go between one reading and the next
    bool is_error;       // otherwise a warning
    char *line;          // FILE:LINE: what is wrong, and what would be right
} Finding;

// In the order of layers and lines. All zero is empty.
typedef struct Report {
    ARRAY(Finding) findings;
    int error_count;
} Report;

void report_free(Report *report);

// Record a finding about a place in one of the config's layers.
void report_error(Report *report, const Config *config, Source source, const char *format, ...)
    PRINTF_LIKE(4);
void report_warning(Report *report, const Config *config, Source source, const char *format, ...)
    PRINTF_LIKE(4);

// The same about a file that is no layer, such as a model. Line 0 is the whole file. These come
// after the layers' findings, in the order of adding.
void report_file_error(Report *report, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4);
void report_file_warning(Report *report, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4);

// Moves all of one report's findings to the end of another.
void report_take(Report *report, Report *from);

// The same, with copies.
void report_add_copy(Report *report, const Report *from);

// Drops the findings that are not about one of those files, or about something in it if it is a
// folder.
void report_keep_about(Report *report, const Strings *paths);

// Drops each finding that says the same as an earlier one.
void report_remove_repeats(Report *report);

// True once there are so many errors that looking for more helps nobody.
bool report_is_full(const Report *report);

// True if the finding is about the file of that name, or one in the folder of that name.
bool finding_is_about(const Finding *finding, const char *path);

// True if that layer has an error.
bool report_blames(const Report *report, const char *layer_name);

// Copies the first error of each file that `faults`, which holds only such, does not blame yet.
// False if there is none.
bool report_add_blame(Report *faults, const Report *report);

// Adds the errors, or the warnings, a line each.
void report_print(const Report *report, bool errors, Text *text);
