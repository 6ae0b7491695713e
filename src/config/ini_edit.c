#include "config/ini_edit.h"

#include <string.h>

#include "config/ini_file.h"
#include "core/encoding.h"
#include "core/name.h"
#include "core/plain_text.h"
#include "core/utf8.h"

// The file with one ASCII letter for each visible character, and where each lies in its text.
typedef struct Outline {
    Text *raw;
    Text text, letters;
    ARRAY(int) offsets; // by letter, and one more
} Outline;

static Outline outline_of(Text *raw)
{
    enum { DOS_END_OF_FILE = 0x1A };
    Outline outline = {.raw = raw};
    ASSERT(encoding_decode(raw, &outline.text, &(Error){0}));
    const char *text = outline.text.bytes;
    int end = 0;
    for (const char *cursor = text; *cursor;) {
        const int start = (int)(cursor - text);
        const uint32_t character = plain_text_next(&cursor);
        end = text[start] == DOS_END_OF_FILE ? start : (int)(cursor - text);
        if (character == 0)
            continue;
        const char letter = (char)(character < 0x80 ? character : '?');
        text_add_bytes(&outline.letters, &letter, 1);
        ARRAY_PUSH(outline.offsets, start);
    }
    ARRAY_PUSH(outline.offsets, end);
    return outline;
}

static const char *line_end_of(const Outline *outline)
{
    const char *first = strpbrk(text_string(&outline->letters), "\r\n");
    if (!first || first[0] == '\n')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

// The letters of a line, without its line end. Lines count from 1.
static void find_line(const Outline *outline, int line, int *start, int *end)
{
    const char *letters = text_string(&outline->letters);
    for (*start = 0;; line--) {
        *end = *start + (int)strcspn(letters + *start, "\r\n");
        if (line == 1 || !letters[*end])
            return;
        *start = *end + (string_starts_with(letters + *end, "\r\n") ? 2 : 1);
    }
}

static void splice(const Outline *outline, int from, int to, const char *with)
{
    Text edited = {0};
    text_add_bytes(&edited, outline->text.bytes, outline->offsets.items[from]);
    text_add(&edited, with);
    utf8_repair(edited.bytes + outline->offsets.items[from]);
    text_add(&edited, outline->text.bytes + outline->offsets.items[to]);
    const char *encoding = encoding_of(outline->raw);
    text_truncate(outline->raw, 0);
    ASSERT(encoding_encode(&edited, encoding, outline->raw));
    text_free(&edited);
}

static void replace_value(const Outline *outline, int line, const char *value)
{
    const char *letters = text_string(&outline->letters);
    int start;
    int end;
    find_line(outline, line, &start, &end);
    for (int at = start; at < end; at++)
        if (config_starts_comment(letters + start, letters + at))
            end = at;
    while (end > start && strchr(" \t`", letters[end - 1]))
        end--;
    int from = start + (int)strcspn(letters + start, "=:");
    if (from >= end) // `name value`
        for (from = end - 1; from > start && !is_space(letters[from]);)
            from--;
    from += 1 + (int)strspn(letters + from + 1, "=> \t");
    splice(outline, from, end, value);
}

// After the given line or, if that is 0, under a new header at the end.
static void add_setting(const Outline *outline, int line, const char *section, const char *key,
                        const char *value)
{
    const char *line_end = line_end_of(outline);
    const int length = outline->letters.length;
    Text text = {0};
    int start;
    int end = length;
    if (line > 0) {
        find_line(outline, line, &start, &end);
        text_format(&text, "%s%s = %s", line_end, key, value);
    } else {
        const bool unended = length > 0 && !strchr("\r\n", outline->letters.bytes[length - 1]);
        text_format(&text, "%s%s[%s]%s%s = %s%s", unended ? line_end : "",
                    length > 0 ? line_end : "", section, line_end, key, value, line_end);
    }
    splice(outline, end, end, text.bytes);
    text_free(&text);
}

// The line that gives a setting, or 0. `last_line` is the last of its section, under its own
// header.
static int find_setting(const Text *raw, const char *section, const char *key, int *last_line)
{
    Layer layer = layer_new("", ORIGIN_FILE);
    ini_file_parse(raw, &layer);

    int setting_line = 0;
    *last_line = 0;
    bool under_header = false;
    ARRAY_EACH (const Statement, statement, layer.statements) {
        const bool ours = statement->section && name_equal(statement->section, section);
        if (!statement->key)
            under_header = ours;
        if (ours && under_header)
            *last_line = statement->line;
        if (ours && statement->key && name_equal(statement->key, key))
            setting_line = statement->line;
    }
    layer_free(&layer);
    return setting_line;
}

static void outline_free(Outline *outline)
{
    text_free(&outline->text);
    text_free(&outline->letters);
    ARRAY_FREE(outline->offsets);
}

void ini_edit(Text *raw, const char *section, const char *key, const char *value)
{
    int last_line;
    const int line = find_setting(raw, section, key, &last_line);
    Outline outline = outline_of(raw);
    if (line > 0)
        replace_value(&outline, line, value);
    else
        add_setting(&outline, last_line, section, key, value);
    outline_free(&outline);
}

bool ini_comment_out(Text *raw, const char *section, const char *key)
{
    int last_line;
    const int line = find_setting(raw, section, key, &last_line);
    if (line == 0)
        return false;
    int start;
    int end;
    Outline outline = outline_of(raw);
    find_line(&outline, line, &start, &end);
    splice(&outline, start, start, "; ");
    outline_free(&outline);
    return find_setting(raw, section, key, &last_line) != line;
}
