#include "config/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/random.h"
#include "core/utf8.h"

enum { MOST_FINDINGS = 1000, NO_LAYER = INT32_MAX };

void report_free(Report *report)
{
    ARRAY_EACH (Finding, finding, report->findings)
        free(finding->line);
    ARRAY_FREE(report->findings);
    report->error_count = 0;
}

static uint64_t hash_path(const char *path)
{
    return hash_bytes(0, path, strlen(path));
}

static bool comes_after(Source a, Source b)
{
    return a.layer != b.layer ? a.layer > b.layer : a.layer != NO_LAYER && a.line > b.line;
}

VPRINTF_LIKE(4)
static void add(Report *report, const char *file, Finding finding, const char *format,
                va_list arguments)
{
    if (finding.is_error ? report_is_full(report) : report->findings.count >= MOST_FINDINGS)
        return;
    Error message;
    vsnprintf(message.message, sizeof message.message, format, arguments);
    Text line = {0};
    text_add(&line, file);
    finding.layer_hash = hash_path(file);
    if (finding.source.line > 0)
        text_format(&line, ":%d", finding.source.line);
    text_format(&line, ": %s%s", finding.is_error ? "" : "warning: ", message.message);
    utf8_repair(line.bytes);
    finding.line = line.bytes;

    ARRAY_PUSH(report->findings, finding);
    Finding *items = report->findings.items;
    int place = report->findings.count - 1;
    for (; place > 0 && comes_after(items[place - 1].source, finding.source); place--)
        items[place] = items[place - 1];
    items[place] = finding;
    report->error_count += finding.is_error;
}

void report_error(Report *report, const Config *config, Source source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, config->layer_names.items[source.layer],
        (Finding){.source = source, .is_error = true}, format, arguments);
    va_end(arguments);
}

void report_warning(Report *report, const Config *config, Source source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, config->layer_names.items[source.layer], (Finding){.source = source}, format,
        arguments);
    va_end(arguments);
}

void report_file_error(Report *report, const char *path, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, path, (Finding){.source = {.layer = NO_LAYER, .line = line}, .is_error = true},
        format, arguments);
    va_end(arguments);
}

void report_file_warning(Report *report, const char *path, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(report, path, (Finding){.source = {.layer = NO_LAYER, .line = line}}, format, arguments);
    va_end(arguments);
}

void report_take(Report *report, Report *from)
{
    ARRAY_EACH (const Finding, finding, from->findings)
        ARRAY_PUSH(report->findings, *finding);
    report->error_count += from->error_count;
    ARRAY_FREE(from->findings);
    from->error_count = 0;
}

static void add_copy(Report *report, Finding finding)
{
    finding.line = string_clone(finding.line);
    ARRAY_PUSH(report->findings, finding);
    report->error_count += finding.is_error;
}

void report_add_copy(Report *report, const Report *from)
{
    ARRAY_EACH (const Finding, finding, from->findings)
        add_copy(report, *finding);
}

bool report_is_full(const Report *report)
{
    return report->error_count >= MOST_FINDINGS;
}

bool finding_is_about(const Finding *finding, const char *path)
{
    return finding->layer_hash == hash_path(path) || path_is_under(finding->line, path);
}

static void drop_finding(Report *report, int index)
{
    report->error_count -= report->findings.items[index].is_error;
    free(report->findings.items[index].line);
    ARRAY_REMOVE(report->findings, index, 1);
}

static bool is_about_any(const Finding *finding, const Strings *paths)
{
    for (int i = 0; i < paths->count; i++)
        if (finding_is_about(finding, paths->items[i]))
            return true;
    return false;
}

void report_keep_about(Report *report, const Strings *paths)
{
    for (int i = report->findings.count - 1; i >= 0; i--)
        if (!is_about_any(&report->findings.items[i], paths))
            drop_finding(report, i);
}

static bool is_repeat(const Report *report, int index)
{
    for (int i = 0; i < index; i++)
        if (strcmp(report->findings.items[i].line, report->findings.items[index].line) == 0)
            return true;
    return false;
}

void report_remove_repeats(Report *report)
{
    for (int i = report->findings.count - 1; i >= 0; i--)
        if (is_repeat(report, i))
            drop_finding(report, i);
}

static bool blames_hash(const Report *report, uint64_t layer_hash)
{
    ARRAY_EACH (const Finding, finding, report->findings)
        if (finding->is_error && finding->layer_hash == layer_hash)
            return true;
    return false;
}

bool report_blames(const Report *report, const char *layer_name)
{
    return blames_hash(report, hash_path(layer_name));
}

bool report_add_blame(Report *faults, const Report *report)
{
    const int before = faults->error_count;
    ARRAY_EACH (const Finding, finding, report->findings)
        if (finding->is_error && !blames_hash(faults, finding->layer_hash))
            add_copy(faults, *finding);
    return faults->error_count > before;
}

void report_print(const Report *report, bool errors, Text *text)
{
    ARRAY_EACH (const Finding, finding, report->findings)
        if (finding->is_error == errors) {
            text_separate(text, "\n");
            text_add(text, finding->line);
        }
    if (errors && report_is_full(report))
        text_format(text, "\nstopped looking after %d errors", MOST_FINDINGS);
}
