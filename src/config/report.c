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
    finding.layer_hash = hash_bytes(0, line.bytes, (size_t)line.length);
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

void report_add_copy(Report *report, const Report *from)
{
    ARRAY_EACH (const Finding, finding, from->findings) {
        Finding copy = *finding;
        copy.line = string_clone(finding->line);
        ARRAY_PUSH(report->findings, copy);
        report->error_count += copy.is_error;
    }
}

bool report_is_full(const Report *report)
{
    return report->error_count >= MOST_FINDINGS;
}

bool finding_is_about(const Finding *finding, const char *path)
{
    return finding->layer_hash == hash_bytes(0, path, strlen(path)) ||
           path_is_under(finding->line, path);
}

// The report that `keeps` is given has only what has been kept so far.
static void sift(Report *report, bool (*keeps)(const Report *, const Finding *, const Strings *),
                 const Strings *paths)
{
    const int count = report->findings.count;
    report->findings.count = report->error_count = 0;
    for (int i = 0; i < count; i++) {
        const Finding finding = report->findings.items[i];
        if (keeps(report, &finding, paths)) {
            report->findings.items[report->findings.count++] = finding;
            report->error_count += finding.is_error;
        } else {
            free(finding.line);
        }
    }
}

static bool is_about_any(const Report *kept, const Finding *finding, const Strings *paths)
{
    (void)kept;
    for (int i = 0; i < paths->count; i++)
        if (finding_is_about(finding, paths->items[i]))
            return true;
    return false;
}

static bool is_new(const Report *kept, const Finding *finding, const Strings *paths)
{
    (void)paths;
    ARRAY_EACH (const Finding, other, kept->findings)
        if (strcmp(other->line, finding->line) == 0)
            return false;
    return true;
}

void report_keep_about(Report *report, const Strings *paths)
{
    sift(report, is_about_any, paths);
}

void report_remove_repeats(Report *report)
{
    sift(report, is_new, NULL);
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
    return blames_hash(report, hash_bytes(0, layer_name, strlen(layer_name)));
}

bool report_add_blame(Report *faults, const Report *report)
{
    const int before = faults->error_count;
    ARRAY_EACH (const Finding, finding, report->findings) {
        if (!finding->is_error || blames_hash(faults, finding->layer_hash))
            continue;
        ARRAY_PUSH(faults->findings, *finding);
        faults->findings.items[faults->error_count++].line = string_clone(finding->line);
    }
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
